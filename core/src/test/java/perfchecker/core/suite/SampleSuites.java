package perfchecker.core.suite;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import perfchecker.core.AtomicFiles;
import perfchecker.core.cases.Collector;
import perfchecker.core.json.Json;
import perfchecker.core.measure.EnvironmentProvenance;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.core.measure.Samples;

/// Suites and results that tests make up.
public final class SampleSuites {
    public static final JuliaRuntime JULIA =
            new JuliaRuntime(Path.of("julia"), "1.12.5", Path.of(""), List.of(), "Linux", "x86_64", "znver4", "host");

    private SampleSuites() {}

    public static Feature feature(String id, Feature.Variant... variants) {
        List<Feature.Variant> all = variants.length == 0 ? List.of(variant(id, null, null)) : List.of(variants);
        return new Feature(id, id, "", "", all, VersionWindow.ANY, List.of(), null);
    }

    public static Feature.Variant variant(String key, String since, String until) {
        var window = new VersionWindow(
                since == null ? null : SemVer.of(since), until == null ? null : SemVer.of(until), List.of());
        return new Feature.Variant(Path.of("/" + key + ".jl"), window, key, new FeatureOptions(Json.object()));
    }

    /// The package `Demo` in a folder, at a version, with the given releases in a registry.
    public static Planner planner(
            Path folder, String version, Profile profile, List<String> releases, Feature... features) {
        AtomicFiles.writeString(folder.resolve("Project.toml"), "version = \"" + version + "\"\n");
        var owner = new PackageSuite(
                "Demo",
                "Demo",
                folder,
                folder,
                new PackageSuite.Releases.Registered(false),
                true,
                List.of(),
                Map.of(),
                List.of(),
                List.of(features));
        return new Planner(
                new Suite("demo", "", List.of(owner), List.of()),
                profile,
                SemVer.of(JULIA.version()),
                _ -> releases.stream().map(SemVer::of).toList());
    }

    /// Every ready run takes the nanoseconds given for it; one that is given none fails.
    public static SuiteResult result(Plan plan, Function<PlannedRun, double[]> nanos) {
        return new SuiteResult(
                plan,
                JULIA,
                Instant.EPOCH,
                Instant.EPOCH,
                plan.runs().stream().map(run -> measured(run, nanos)).toList());
    }

    private static RunResult measured(PlannedRun run, Function<PlannedRun, double[]> nanos) {
        double[] times = run.ready() ? nanos.apply(run) : new double[0];
        if (times.length == 0) {
            return new RunResult(
                    run,
                    run.ready() ? RunStatus.ERROR : RunStatus.UNAVAILABLE,
                    run.ready() ? "it threw" : run.reason(),
                    Duration.ZERO,
                    null);
        }
        double[] zeros = new double[times.length];
        var evidence = new RunResult.Evidence(
                Qualification.NONE,
                Collector.BENCHMARK,
                new FeatureOptions(Json.object()),
                "digest",
                new Samples(times, zeros, zeros, zeros),
                null,
                null,
                null,
                Json.object(),
                new EnvironmentProvenance(Path.of(""), null, null, "Manifest.toml", null, List.of(), List.of()));
        return new RunResult(run, RunStatus.PASS, "", Duration.ZERO, evidence);
    }
}
