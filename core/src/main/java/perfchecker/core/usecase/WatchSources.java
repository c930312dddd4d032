package perfchecker.core.usecase;

import java.nio.file.Path;
import perfchecker.core.Job;

/// Notices when a package's sources or workloads are saved.
public interface WatchSources {
    /// Blocks until the job is cancelled, calling `onSave` once for each burst of saves.
    void watch(Path root, Job job, Runnable onSave);
}
