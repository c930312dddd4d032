package perfchecker.core.json;

import perfchecker.core.UserError;
import tools.jackson.core.JacksonException;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.databind.JsonNode;
import tools.jackson.dataformat.toml.TomlMapper;
import tools.jackson.dataformat.toml.TomlReadFeature;

/// Reads the TOML files that people edit.
public final class Toml {
    private static final TomlMapper MAPPER =
            TomlMapper.builder().enable(TomlReadFeature.PARSE_JAVA_TIME).build();

    private Toml() {}

    /// Parses a document. An error names `origin` and the line.
    public static JsonNode parse(String text, String origin) {
        try {
            return MAPPER.readTree(text.startsWith("\uFEFF") ? text.substring(1) : text);
        } catch (JacksonException e) {
            TokenStreamLocation where = e.getLocation();
            String line = where == null ? "" : ":" + where.getLineNr();
            throw new UserError(origin + line + " is not valid TOML: " + e.getOriginalMessage(), e);
        }
    }
}
