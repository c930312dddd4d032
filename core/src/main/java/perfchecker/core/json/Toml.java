package perfchecker.core.json;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import perfchecker.core.TextFiles;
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

    private static final Pattern PASTED_CHARACTER = Pattern.compile("[\\p{Zs}\\p{Pi}\\p{Pf}\\u200B`&&[^ ]]");

    private static final Pattern TOKEN_NAME = Pattern.compile("\\b[A-Z]+(_[A-Z]+)+\\b");
    private static final Map<String, String> TOKENS = Map.ofEntries(
            Map.entry("STD_TABLE_OPEN", "`[`"),
            Map.entry("STD_TABLE_CLOSE", "`]`"),
            Map.entry("ARRAY_TABLE_OPEN", "`[[`"),
            Map.entry("ARRAY_TABLE_CLOSE", "`]]`"),
            Map.entry("INLINE_TABLE_OPEN", "`{`"),
            Map.entry("INLINE_TABLE_CLOSE", "`}`"),
            Map.entry("ARRAY_OPEN", "`[`"),
            Map.entry("ARRAY_CLOSE", "`]`"),
            Map.entry("KEY_VAL_SEP", "`=`"),
            Map.entry("DOT_SEP", "`.`"),
            Map.entry("UNQUOTED_KEY", "a key"));

    private Toml() {}

    public static JsonNode read(Path file) {
        return parse(TextFiles.read(file), file.toString());
    }

    /// Parses a document. An error names `origin` and the line.
    public static JsonNode parse(String text, String origin) {
        try {
            return MAPPER.readTree(text.startsWith("\uFEFF") ? text.substring(1) : text);
        } catch (JacksonException e) {
            TokenStreamLocation where = e.getLocation();
            int line = where == null ? 0 : faultyLine(text, where, e.getOriginalMessage());
            String place = line > 0 ? origin + ":" + line : origin;
            throw new UserError(place + " is not valid TOML: " + plain(e.getOriginalMessage()) + hint(text, line), e);
        }
    }

    /// Parses what Julia's `TOML.print` wrote. That leaves U+FEFF in a string as it is, which the parser refuses.
    public static JsonNode parsePrinted(String text, String origin) {
        return parse(text.replace("\uFEFF", "\\uFEFF"), origin);
    }

    /// The parser calls punctuation by its own names.
    private static String plain(String problem) {
        return TOKEN_NAME.matcher(problem).replaceAll(name -> TOKENS.getOrDefault(name.group(), name.group()));
    }

    /// The parser notices some faults only when it has read on to the next statement.
    private static int faultyLine(String text, TokenStreamLocation where, String problem) {
        int line = where.getLineNr();
        if (where.getColumnNr() == 1 && (problem.equals("Duplicate key") || problem.contains("TABLE_CLOSE"))) {
            List<String> earlier =
                    text.lines().limit(Math.max(0, line - 1)).map(String::strip).toList();
            line = earlier.size();
            while (line > 1
                    && (earlier.get(line - 1).isEmpty() || earlier.get(line - 1).startsWith("#"))) {
                line--;
            }
        }
        return line;
    }

    /// Names a character that text pasted from a page brings along, and that looks like a valid one.
    private static String hint(String text, int line) {
        String content = text.lines().skip(Math.max(0, line - 1)).findFirst().orElse("");
        Matcher pasted = PASTED_CHARACTER.matcher(content);
        if (!pasted.find()) {
            return "";
        }
        return ". The line holds a " + Character.getName(pasted.group().codePointAt(0)) + ".";
    }
}
