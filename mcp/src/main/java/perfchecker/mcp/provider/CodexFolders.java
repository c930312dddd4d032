package perfchecker.mcp.provider;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import perfchecker.core.UserError;
import perfchecker.core.settings.UserFolders;

/// Where Codex may work.
final class CodexFolders {
    private static final String CHECKOUT_PREFIX = "perfchecker-implementation-";

    private CodexFolders() {}

    /// A repository's own settings could start programs, or widen the sandbox.
    static void requireNoProjectSettings(Path workspace) {
        Path folder = workspace.toAbsolutePath();
        while (folder != null && !folder.equals(UserFolders.home())) {
            if (Files.exists(folder.resolve(".codex"), LinkOption.NOFOLLOW_LINKS)) {
                throw new UserError(folder.resolve(".codex") + " could change what Codex runs and may do. Move it away"
                        + " to use Codex on this package.");
            }
            folder = Files.exists(folder.resolve(".git")) ? null : folder.getParent();
        }
    }

    static void requireCheckout(Path workspace) {
        for (Path name : workspace) {
            if (name.toString().startsWith(CHECKOUT_PREFIX)) {
                return;
            }
        }
        throw new UserError("Codex may edit only a checkout that the workbench made from a checkpoint, and " + workspace
                + " is none. Ask for the implementation in the window.");
    }
}
