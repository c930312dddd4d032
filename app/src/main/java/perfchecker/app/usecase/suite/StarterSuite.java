package perfchecker.app.usecase.suite;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import perfchecker.core.AtomicFiles;
import perfchecker.core.UserError;
import perfchecker.core.source.PackageFolder;
import perfchecker.core.suite.Suite;

/// The files of `init`: a suite with one feature, which runs with nothing but Julia.
final class StarterSuite {
    private static final String SUITE = """
            using PerfChecker

            function build_suite()
                smoke = FeatureSpec(
                    :smoke;
                    description = "A placeholder that shows that the package loads",
                    entrypoint = joinpath(@__DIR__, "features", "smoke.jl"),
                    options = Dict(:samples => 10, :evals => 1),
                    oracle = OracleSpec(),
                )
                package = PackageSuite(
                    "NAME";
                    source = dirname(@__DIR__),
                    worker_environment = joinpath(@__DIR__, "runner"),
                    features = [smoke],
                )
                return SoftwareSuite(Symbol("SUITE_ID"), [package])
            end
            """;

    private static final String FEATURE = """
            import NAME

            # Builds a state for each evaluation. It is not timed.
            perf_setup() = NAME

            # The work to time.
            perf_workload(state) = nameof(state)

            # Whether the result is right. It is not timed.
            perf_oracle(state, result) = result === :NAME
            """;

    private static final String RUNNER = """
            # What the workloads import besides the package. With BenchmarkTools here, it takes the samples.
            [deps]
            """;

    private StarterSuite() {}

    static List<Path> write(Path folder, boolean replace) {
        PackageFolder found = PackageFolder.read(folder);
        String name = found.name();
        if (!name.matches("[\\p{L}_][\\p{L}\\p{N}_]*")) {
            throw new UserError("The name \"" + name + "\" in Project.toml is not one that Julia can import.");
        }
        var files = new LinkedHashMap<Path, String>();
        files.put(
                found.root().resolve(Suite.USUAL_PATH),
                SUITE.replace("SUITE_ID", name.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]+", "_"))
                        .replace("NAME", name));
        files.put(found.root().resolve("perf/features/smoke.jl"), FEATURE.replace("NAME", name));
        files.put(found.root().resolve("perf/runner/Project.toml"), RUNNER);
        for (Path file : files.keySet()) {
            if (!replace && Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                throw new UserError(file + " exists, so nothing was written. Replace the files with --force.");
            }
        }
        files.forEach(AtomicFiles::writeString);
        return List.copyOf(files.keySet());
    }
}
