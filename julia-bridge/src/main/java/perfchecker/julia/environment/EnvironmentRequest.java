package perfchecker.julia.environment;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import perfchecker.core.measure.JuliaRuntime;

/// One revision that needs an environment.
///
/// @param checkout the top of the user's repository
/// @param export the top of the revision's files
/// @param packagePath the package's `/`-separated folder; empty at the top
/// @param project the user's choice of a project that provides packages to workloads
/// @param extraPackages names that the run asks for; one that cannot be had is left out
/// @param pins packages that must be had, and in a certain form
/// @param projectOnly whether `project` takes the place of `perf` and `benchmark`
public record EnvironmentRequest(
        JuliaRuntime runtime,
        Path checkout,
        Path export,
        String packagePath,
        @Nullable Path project,
        Set<String> extraPackages,
        List<Pin> pins,
        boolean projectOnly) {
    public EnvironmentRequest(
            JuliaRuntime runtime,
            Path checkout,
            Path export,
            String packagePath,
            @Nullable Path project,
            Set<String> extraPackages) {
        this(runtime, checkout, export, packagePath, project, extraPackages, List.of(), false);
    }
}
