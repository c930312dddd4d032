package perfchecker.app.window.workspace;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/// What another screen wants opened in the terminal: a case by its label, or else a saved file.
public record ReplRequest(
        @Nullable String caseLabel, @Nullable Path file, boolean debug) {}
