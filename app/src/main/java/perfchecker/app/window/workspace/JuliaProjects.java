package perfchecker.app.window.workspace;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import perfchecker.core.UserError;
import perfchecker.core.source.PackageFolder;

/// Checks a Julia project that the user names, so that a slip shows in the form and not in the next job.
public final class JuliaProjects {
    private JuliaProjects() {}

    public static void check(@Nullable Path folder) {
        if (folder != null && PackageFolder.projectFile(folder).isEmpty()) {
            throw new UserError(folder + " holds no Project.toml. Choose the folder of a Julia project.");
        }
    }
}
