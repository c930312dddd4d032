package perfchecker.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import perfchecker.core.AtomicFiles;
import perfchecker.core.Folders;
import perfchecker.core.bundle.Bundle;
import perfchecker.core.bundle.BundleReader;
import perfchecker.core.bundle.BundleWriter;
import perfchecker.core.bundle.Series;
import perfchecker.core.json.Json;
import perfchecker.core.paired.Robust;
import perfchecker.core.report.Units;
import perfchecker.core.store.SavedRuns;
import perfchecker.core.store.SuiteReportFolder;
import perfchecker.core.suite.Suite;

/// `./benchmark --suites`: running a suite again, and reading saved results, each beside its peer.
record SuiteSpeed(Workshop workshop) {
    private static final int REPEATS = 3;
    private static final int RELEASES = 4;
    private static final int SAMPLES = 100;
    private static final int SAVED_RUNS = 1000;

    /// What a fresh process does for one run when nothing is kept ready for it.
    private static final String ONE_RUN = """
            using BenchmarkTools
            include(ARGS[1])
            run(@benchmarkable perf_workload(state) setup = (state = perf_setup()) evals = 1 samples = %d)
            """.formatted(SAMPLES);

    private static final String NODE_READER = """
            const lines = require("readline").createInterface({input: require("fs").createReadStream(process.argv[1])});
            lines.on("line", line => JSON.parse(line));
            """;

    /// Prints a Markdown table.
    ///
    /// @param project provides BenchmarkTools
    void print(SamplePackage sample, Path project) throws IOException {
        System.out.println("| Measure | Workbench | Peer | Ratio |\n|---|--:|--:|--:|");
        Path bundle = rerun(sample, project);
        compare(bundle, 1_000_000, REPEATS);
        compare(bundle, 10_000_000, 1);
        history(bundle);
        System.out.println("\n" + workshop.machine());
    }

    private Path rerun(SamplePackage sample, Path project) throws IOException {
        Path root = workshop.repository(
                "features",
                false,
                IntStream.rangeClosed(0, RELEASES)
                        .mapToObj(index -> sample.withComment("Version " + index))
                        .toList());
        for (String id : sample.cases()) {
            AtomicFiles.writeString(root.resolve("perf", id + ".jl"), """
                    include("cases.jl")
                    const STEPS = %s_case(Dict())
                    perf_setup() = STEPS.prepare()
                    perf_workload(state) = STEPS.operation(state)
                    """.formatted(id));
        }
        AtomicFiles.writeString(root.resolve(Suite.USUAL_PATH), """
                using PerfChecker
                features = [FeatureSpec(Symbol(id); entrypoint = joinpath(@__DIR__, id * ".jl"), backend = :benchmark, options = Dict(:samples => %d)) for id in split("%s")]
                candidates = [SuiteCandidate("back$back", "HEAD~$back") for back in 1:%d]
                suite = SoftwareSuite(:speed, [PackageSuite("%s"; features, candidates, source = dirname(@__DIR__), worker_environment = raw"%s")])
                """.formatted(
                        SAMPLES, String.join(" ", sample.cases()), RELEASES, sample.name(), project));
        Path reports = workshop.folder().resolve("suite-reports");
        List<String> run = workbench("run", "--suite=" + root.resolve(Suite.USUAL_PATH), "--reports=" + reports);
        time(run);
        double ours = time(run);

        DoubleSupplier oneTarget = () -> sample.cases().stream()
                .mapToDouble(id -> workshop.succeed(
                                List.of(
                                        workshop.julia().executable().toString(),
                                        "--startup-file=no",
                                        "--project=" + root,
                                        "-e",
                                        ONE_RUN,
                                        root.resolve("perf", id + ".jl").toString()),
                                workshop.variablesFor(project))
                        .seconds())
                .sum();
        // This first pass precompiles.
        var _ = oneTarget.getAsDouble();
        row(
                "Second run of 5 targets × 10 features",
                ours,
                DoubleStream.generate(oneTarget).limit(RELEASES + 1).sum());
        return new SuiteReportFolder(reports).latestBundle();
    }

    /// The two bundles hold the observations in equal parts, and Node reads both files.
    private void compare(Path model, int observations, int repeats) throws IOException {
        Bundle small = new BundleReader(model).read();
        var random = new Random(observations);
        int each = observations / 2 / small.observations().size();
        List<Path> sides = List.of(
                workshop.folder().resolve("large/baseline"), workshop.folder().resolve("large/candidate"));
        Folders.delete(workshop.folder().resolve("large"));
        for (Path side : sides) {
            List<Series> series = small.observations().stream()
                    .map(one -> Series.of(
                            one.fields(), random.doubles(each, 1e3, 1e5).toArray()))
                    .toList();
            BundleWriter.write(
                    new Bundle(small.manifest(), small.definitions(), series, List.of(), Json.array()), side);
        }
        var command = new ArrayList<>(List.of("/usr/bin/time", "--format=%M"));
        command.addAll(workbench(
                "compare",
                "--baseline=" + sides.getFirst(),
                "--candidate=" + sides.getLast(),
                "--reports=" + workshop.folder().resolve("large")));
        long kibibytes = Long.parseLong(workshop.succeed(command, workshop.home())
                .finished()
                .stderrTail()
                .lines()
                .toList()
                .getLast());
        double node = median(
                repeats,
                () -> sides.stream()
                        .mapToDouble(side -> time(List.of(
                                "node",
                                "-e",
                                NODE_READER,
                                side.resolve("observations.jsonl").toString())))
                        .sum());
        String size = Units.bytes(2.0 * Files.size(sides.getFirst().resolve("observations.jsonl")));
        row(
                "`compare`, %s observations (%s), %s resident"
                        .formatted(Units.count(observations), size, Units.bytes(1024.0 * kibibytes)),
                median(repeats, () -> time(command)),
                node);
        Folders.delete(workshop.folder().resolve("large"));
    }

    private void history(Path model) throws IOException {
        Path results = workshop.folder().resolve("history");
        for (int run = 0; run < SAVED_RUNS; run++) {
            Files.copy(
                    model.resolve("manifest.json"),
                    Files.createDirectories(results.resolve("bundles/run-" + run))
                            .resolve("manifest.json"));
        }
        long start = System.nanoTime();
        int listed = SavedRuns.below(results).size();
        System.out.printf(
                Locale.ROOT,
                "| Listing %s saved runs of that suite | %.2f s | | |%n",
                Units.count(listed),
                (System.nanoTime() - start) / 1e9);
        Folders.delete(results);
    }

    private List<String> workbench(String... arguments) {
        return Stream.concat(
                        Stream.of(workshop.checkout().resolve("perfchecker").toString()), Stream.of(arguments))
                .toList();
    }

    private double time(List<String> command) {
        return workshop.succeed(command, workshop.home()).seconds();
    }

    private static double median(int repeats, DoubleSupplier seconds) {
        return Robust.median(DoubleStream.generate(seconds).limit(repeats).toArray());
    }

    private static void row(String measure, double ours, double peer) {
        System.out.printf(Locale.ROOT, "| %s | %.2f s | %.2f s | %.1f× |%n", measure, ours, peer, peer / ours);
    }
}
