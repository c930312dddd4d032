package perfchecker.core.usecase;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import perfchecker.core.cases.Scenario;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.core.source.Commit;
import perfchecker.core.source.Ref;

/// Looks at a package without running any of its code.
public interface InspectPackage {
    /// Fails when the folder is no Julia package or lies in no repository. It starts no process.
    Summary summarize(Path folder);

    /// The Julia that would measure. Fails, saying how to get Julia, when there is none.
    ///
    /// @param executable a path to try instead of the user's setting and the usual places
    JuliaRuntime findJulia(@Nullable Path executable);

    /// A package and what it offers.
    ///
    /// @param root the package's folder, as a real path
    /// @param catalogProblem why the catalog cannot be read, when it cannot
    /// @param hasBenchmarkSuite whether `benchmark/benchmarks.jl` exists
    /// @param hasFeatureSuite whether `perf/suite.jl` exists
    /// @param perfProject the `perf` folder, when it holds a Julia project
    /// @param changedFiles uncommitted changes, as lines of `git status`
    /// @param commits the newest commits of the current branch
    record Summary(
            Path root,
            String name,
            String version,
            @Nullable String branch,
            List<Scenario> scenarios,
            @Nullable String catalogProblem,
            boolean hasBenchmarkSuite,
            boolean hasFeatureSuite,
            @Nullable Path perfProject,
            List<String> changedFiles,
            List<Ref> refs,
            List<Commit> commits) {}
}
