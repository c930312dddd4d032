package perfchecker.core.usecase;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import perfchecker.core.Job;
import perfchecker.core.cases.Collector;
import perfchecker.core.cases.Expression;

/// Adds measuring files to a package. Each change is planned first, so that it can be shown before it is made.
public interface SetUpPackage {
    /// Plans a scenario file for an expression, and its entry in the catalog. Existing text is kept.
    List<FileChange> planScenario(Path root, String id, Expression expression);

    /// Plans a `perf/Project.toml` that lists the given optional packages.
    List<FileChange> planEnvironment(Path root, List<Collector> collectors);

    /// Writes the files. Refuses, writing nothing, when one changed since it was planned.
    void apply(List<FileChange> changes);

    /// Makes the packages of `perf/Project.toml` available, asking the job before any download.
    void installEnvironment(Path root, Job job);

    /// A file as it would be written.
    ///
    /// @param before its present text; null for a new file
    record FileChange(Path file, @Nullable String before, String after) {}
}
