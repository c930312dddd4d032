package perfchecker.git;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.errors.RevWalkException;
import perfchecker.core.UserError;

/// Turns what JGit throws into messages for the user.
final class GitErrors {
    static final String FETCH_HISTORY =
            "Run `git fetch --unshallow --tags` (in GitHub Actions, give" + " actions/checkout `fetch-depth: 0`).";

    private GitErrors() {}

    interface Read<T> {
        T get() throws IOException;
    }

    static <T> T reading(Path folder, Read<T> read) {
        try {
            return read.get();
        } catch (MissingObjectException e) {
            if (Files.notExists(folder)) {
                throw new UserError("The Git repository at " + folder + " was deleted or moved meanwhile.", e);
            }
            throw new UserError(
                    "The Git repository at " + folder + " lacks object "
                            + e.getObjectId().name()
                            + ". In a partial clone, run `git fetch --refetch --no-filter`; else run `git fsck`.",
                    e);
        } catch (IOException | RevWalkException e) {
            throw new UserError("Cannot read the Git repository at " + folder + ": " + causes(e), e);
        }
    }

    /// JGit often says what went wrong only in the cause.
    private static String causes(Throwable error) {
        Throwable cause = error.getCause();
        return cause == null ? String.valueOf(error.getMessage()) : error.getMessage() + ": " + causes(cause);
    }
}
