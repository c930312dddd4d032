package perfchecker.git;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.api.errors.GitAPIException;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.EmptyProgressMonitor;
import org.eclipse.jgit.lib.RefUpdate;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.transport.RefSpec;
import perfchecker.core.Cancellation;
import perfchecker.core.UserError;
import perfchecker.core.report.Phrases;

/// A copy of a remote repository's branches and tags, without checked-out files, for [GitRepository] to read.
public final class RemoteClone {
    private static final int TIMEOUT_SECONDS = 60;

    private RemoteClone() {}

    /// Creates the copy in `folder`, or brings it up to date.
    public static void fetch(String url, Path folder, Cancellation cancellation) {
        var monitor = new EmptyProgressMonitor() {
            @Override
            public boolean isCancelled() {
                return cancellation.isRequested();
            }
        };
        try (Repository repository =
                JGitEnvironment.repositoryBuilder().setWorkTree(folder.toFile()).build()) {
            if (!Checkouts.isTop(folder)) {
                repository.create();
            }
            var head = Git.wrap(repository)
                    .fetch()
                    .setRemote(url)
                    .setRefSpecs(
                            new RefSpec("+refs/heads/*:refs/heads/*"),
                            new RefSpec("+refs/tags/*:refs/tags/*"),
                            new RefSpec("HEAD"))
                    .setRemoveDeletedRefs(true)
                    .setTimeout(TIMEOUT_SECONDS)
                    .setProgressMonitor(monitor)
                    .call()
                    .getAdvertisedRef(Constants.HEAD);
            RefUpdate update = repository.updateRef(Constants.HEAD, true);
            update.setNewObjectId(head.getObjectId());
            update.disableRefLog();
            update.forceUpdate();
            // It repeats the URL, which may hold a token.
            Files.deleteIfExists(repository.getDirectory().toPath().resolve(Constants.FETCH_HEAD));
        } catch (IOException | GitAPIException e) {
            cancellation.throwIfRequested();
            String cause = String.valueOf(e.getMessage());
            throw new UserError(
                    Phrases.withoutCredentials("Cannot fetch " + url + ": " + cause)
                            + ". Clone it yourself, and give that folder as the source.",
                    e);
        }
    }
}
