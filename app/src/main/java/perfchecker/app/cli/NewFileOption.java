package perfchecker.app.cli;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import perfchecker.core.AtomicFiles;
import perfchecker.core.UserError;
import perfchecker.core.json.CanonicalJson;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

/// Where a JSON document goes: to standard output, or to a file that does not exist yet.
final class NewFileOption {
    @Option(names = "--output", paramLabel = "FILE", description = "Write to this new file instead of printing.")
    @Nullable
    Path file;

    /// Checks the file before the document is made.
    void deliver(Context context, Supplier<JsonNode> document) {
        if (file != null && Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            throw new UserError("--output must name a new file, and " + file + " exists.");
        }
        String text = CanonicalJson.indented(document.get()) + "\n";
        if (file == null) {
            context.output().result(text);
        } else {
            AtomicFiles.writeString(file, text);
        }
    }
}
