package perfchecker.julia.environment;

import java.nio.file.Path;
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
public record EnvironmentRequest(
        JuliaRuntime runtime,
        Path checkout,
        Path export,
        String packagePath,
        @Nullable Path project,
        Set<String> extraPackages) {}
