package perfchecker.julia.cache;

import java.nio.file.Path;
import perfchecker.core.Folders;
import perfchecker.core.Job;
import perfchecker.core.Sha256;
import perfchecker.core.settings.UserFolders;

/// Lets the runs on one package take turns, also across processes, since they would disturb each other's timings.
public record Turns(UserFolders folders) {
    /// Waits until no other run measures the package. The turn ends when it is closed, or with its process.
    public EntryLock await(Path packageFolder, Job job) {
        var layout = new CacheLayout(folders);
        layout.requireRoom();
        Path entry = layout.turn(Sha256.of(Folders.real(packageFolder).toString()));
        return EntryLock.tryToChange(entry).orElseGet(() -> {
            job.announce("Waiting for another run on this package to end");
            return EntryLock.toChange(entry, job.cancellation());
        });
    }
}
