package perfchecker.git;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.jgit.errors.RepositoryNotFoundException;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.lib.RepositoryCache;
import org.eclipse.jgit.util.FS;
import perfchecker.core.UserError;

/// Finds and opens checkouts, and refuses the layouts that JGit would misread.
final class Checkouts {
    private Checkouts() {}

    static boolean isTop(Path folder) {
        return Files.exists(folder.resolve(Constants.DOT_GIT));
    }

    /// The real path of the top folder of the checkout that holds `folder`.
    static Path topAbove(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            throw new UserError(folder + " is not a folder. Give the folder of a Julia package.");
        }
        for (Path above = folder.toRealPath(); above != null; above = above.getParent()) {
            if (isTop(above)) {
                return above;
            }
        }
        if (RepositoryCache.FileKey.isGitRepository(folder.toFile(), FS.DETECTED)) {
            throw new UserError(folder + " is a bare Git repository, which has no files to measure."
                    + " Make a checkout with `git clone` or `git worktree add` and open that.");
        }
        throw new UserError(folder + " is not in a Git repository, so it has no revisions to compare."
                + " Run `git init` there and commit the package, or open a clone.");
    }

    static Repository open(Path top) throws IOException {
        Repository repository;
        try {
            repository = JGitEnvironment.repositoryBuilder()
                    .setWorkTree(top.toFile())
                    .setMustExist(true)
                    .build();
        } catch (RepositoryNotFoundException e) {
            throw new UserError(
                    top.resolve(Constants.DOT_GIT) + " does not lead to a Git repository."
                            + " If the checkout was moved, run `git worktree repair`; else clone it again.",
                    e);
        } catch (IllegalArgumentException e) {
            throw new IOException(e.getMessage(), e);
        }
        try {
            refuseMisreadLayouts(repository, top);
        } catch (UserError e) {
            repository.close();
            throw e;
        }
        return repository;
    }

    private static void refuseMisreadLayouts(Repository repository, Path top) {
        if (hasExtension(repository, "objectFormat", "sha256")) {
            throw new UserError("The Git repository at " + top + " names its objects by SHA-256, which PerfChecker"
                    + " cannot read. Measure a SHA-1 copy, made with `git fast-export --all` and `git fast-import`.");
        }
        boolean linked = !repository.getDirectory().equals(repository.getCommonDirectory());
        // JGit would take the main worktree's HEAD for this one's.
        if (linked && hasExtension(repository, "refStorage", "reftable")) {
            throw new UserError(top + " is a linked worktree of a repository that keeps its refs in a reftable,"
                    + " which PerfChecker cannot read. Open the main worktree or a clone of it.");
        }
    }

    private static boolean hasExtension(Repository repository, String name, String value) {
        return value.equalsIgnoreCase(repository.getConfig().getString("extensions", null, name));
    }
}
