package perfchecker.mcp.provider;

import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/// What providers need of the computer that they run on.
public interface Host {
    /// Starts a program without a shell and without the workbench's tokens.
    Running start(List<String> command, Path directory);

    /// A folder that holds nothing of the user's.
    Path scratchFolder();

    Optional<String> variable(String name);

    /// A program that was started.
    interface Running {
        OutputStream stdin();

        InputStream stdout();

        /// Its exit code, if it ends in time.
        OptionalInt waitFor(Duration timeout);

        /// The end of its error output. Call it once the program has ended.
        String errors();

        /// Kills it and its descendants, and tells whether all are gone.
        boolean kill();
    }
}
