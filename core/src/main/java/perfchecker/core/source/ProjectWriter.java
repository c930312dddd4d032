package perfchecker.core.source;

import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import perfchecker.core.UserError;
import perfchecker.core.json.Toml;
import perfchecker.core.json.TomlText;

/// Adds dependencies to the text of a Julia project file, leaving what is there alone.
public final class ProjectWriter {
    private static final Pattern DEPS_HEADER =
            Pattern.compile("^\uFEFF?[ \\t]*\\[[ \\t]*deps[ \\t]*].*", Pattern.MULTILINE);

    private ProjectWriter() {}

    /// The project with a package under `[deps]`; unchanged if it is there already.
    public static String withDependency(Path file, String text, String name, String uuid) {
        if (Toml.parse(text, file.toString()).path("deps").has(name)) {
            return text;
        }
        String entry = name + " = " + TomlText.quote(uuid);
        Matcher header = DEPS_HEADER.matcher(text);
        String after = header.find()
                ? text.substring(0, header.end()) + TomlText.lineEnding(text) + entry + text.substring(header.end())
                : TomlText.append(text, "[deps]\n" + entry + "\n");
        if (!declares(after, name)) {
            throw new UserError("Cannot add " + name + " to " + file + ": write its dependencies under [deps] first.");
        }
        return after;
    }

    private static boolean declares(String text, String name) {
        try {
            return Toml.parse(text, "The project").path("deps").has(name);
        } catch (UserError _) {
            return false;
        }
    }
}
