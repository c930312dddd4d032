package perfchecker.benchmark;

import java.awt.AWTException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import perfchecker.core.UserError;
import perfchecker.core.settings.UserFolders;
import perfchecker.julia.process.Supervisor;
import perfchecker.julia.runtime.JuliaLocator;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/// The `./benchmark` command.
@Command(
        name = "./benchmark",
        sortOptions = false,
        description = "Measures the error rates and the speed of `perfchecker judge`, and prints them against their"
                + " targets. Stop it at any time: it resumes where it was.")
public final class Benchmark implements Callable<Integer> {
    private static final String PROJECT_VARIABLE = "PERFCHECKER_TEST_PROJECT";

    private final Path checkout = Path.of(System.getProperty("perfchecker.checkout"));

    @Option(names = "--experiments", split = ",", paramLabel = "NAME", description = "Of: ${COMPLETION-CANDIDATES}.")
    private List<Experiment> experiments = List.of(Experiment.values());

    @Option(names = "--packages", split = ",", paramLabel = "NAME", description = "Default: all.")
    private List<String> packageNames = List.of();

    @Option(names = "--runs", paramLabel = "N", description = "Runs of each experiment, instead of its own number.")
    private @Nullable Integer runs;

    @Option(names = "--count", split = ",", paramLabel = "NAME=N", description = "Runs of one experiment.")
    private Map<Experiment, Integer> counts = Map.of();

    @Option(
            names = "--suites",
            description = "Times feature suites and saved results instead. Needs Node and GNU time.")
    private boolean suites;

    @Option(names = "--flames", description = "Times the flame graph instead.")
    private boolean flames;

    @Option(names = "--items", description = "Times the listing of test items instead.")
    private boolean items;

    @Option(names = "--mcp", description = "Times the MCP server's tools beside their commands instead.")
    private boolean mcp;

    @Option(names = "--checkpoints", description = "Times checkpoints beside Git instead.")
    private boolean checkpoints;

    @Option(names = "--packaged", paramLabel = "DIR", description = "Times this packaged app instead. Needs a display.")
    private @Nullable Path packaged;

    @Option(
            names = "--features",
            paramLabel = "DIR",
            description = "With --packaged: times each feature on this package.")
    private @Nullable Path features;

    @Option(names = "--minutes", paramLabel = "N", description = "Starts no run after this time; 0 only summarises.")
    private double minutes = Double.POSITIVE_INFINITY;

    @Option(names = "--folder", paramLabel = "DIR", description = "For results and caches. Default: .build/benchmark")
    private Path folder = checkout.resolve(".build/benchmark");

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Shows this help.")
    boolean help;

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Benchmark())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(arguments));
    }

    @Override
    public Integer call() {
        try (var supervisor = new Supervisor()) {
            Path real = Files.createDirectories(folder).toRealPath();
            var locator = new JuliaLocator(supervisor, UserFolders.under(real.resolve("home")));
            var workshop = new Workshop(checkout, real, supervisor, locator.find(null));
            if (suites) {
                Path project = Optional.ofNullable(suiteProject())
                        .orElseThrow(() ->
                                new UserError("Set " + PROJECT_VARIABLE + " to a Julia project with BenchmarkTools."));
                new SuiteSpeed(workshop).print(chosenPackages().getFirst(), project);
            } else if (packaged != null) {
                var app = new PackagedApp(workshop, packaged.toAbsolutePath());
                if (features != null) {
                    new FeatureSpeed(workshop, app, features.toRealPath()).print();
                } else {
                    new PackagedSpeed(workshop, app).print();
                }
            } else if (checkpoints) {
                CheckpointSpeed.print(supervisor, real.resolve("checkpoints"));
            } else if (flames) {
                FlameSpeed.print(real);
            } else if (items) {
                new ItemSpeed(workshop).print();
            } else if (mcp) {
                McpSpeed.print(workshop, chosenPackages().getFirst(), runs != null ? runs : McpSpeed.USUAL_REPEATS);
            } else {
                var results = new ResultsFile(folder.resolve("results.jsonl"));
                runWhatIsMissing(workshop, results);
                System.out.println(Summary.of(results.read()));
            }
            return 0;
        } catch (UserError | IOException | AWTException | InterruptedException e) {
            System.err.println("benchmark: " + (e instanceof UserError ? e.getMessage() : e));
            return 2;
        }
    }

    private void runWhatIsMissing(Workshop workshop, ResultsFile results) throws IOException {
        long start = System.nanoTime();
        List<SamplePackage> packages = chosenPackages();
        var byName = new HashMap<>(Map.of(HundredCases.NAME, HundredCases.from(packages)));
        packages.forEach(sample -> byName.put(sample.name(), sample));
        Path project = suiteProject();
        var plan = new ArrayList<>(PlannedRun.interleave(
                runCounts(project != null),
                packages.stream().map(SamplePackage::name).toList()));
        plan.removeAll(results.read().stream().map(RunResult::run).toList());

        var runner = new Runner(workshop, System.getProperty("perfchecker.build"), project);
        for (int i = 0; i < plan.size() && (System.nanoTime() - start) / 60e9 < minutes; i++) {
            PlannedRun run = plan.get(i);
            RunResult result = runner.carryOut(run, Objects.requireNonNull(byName.get(run.packageName())));
            results.append(result);
            System.err.printf(Locale.ROOT, "[%d/%d] %s%n", i + 1, plan.size(), result.headline());
        }
    }

    private List<SamplePackage> chosenPackages() throws IOException {
        List<SamplePackage> all = SamplePackage.readAll(checkout.resolve(Workshop.RESOURCES, "packages"));
        List<String> known = all.stream().map(SamplePackage::name).toList();
        if (!known.containsAll(packageNames)) {
            throw new UserError("The packages are: " + String.join(", ", known) + ".");
        }
        return all.stream()
                .filter(sample -> packageNames.isEmpty() || packageNames.contains(sample.name()))
                .toList();
    }

    private Map<Experiment, Integer> runCounts(boolean hasProject) {
        var chosen = new EnumMap<Experiment, Integer>(Experiment.class);
        for (Experiment experiment : experiments) {
            if (experiment.usesSuite() && !hasProject) {
                System.err.println("Skipping " + experiment + ": set " + PROJECT_VARIABLE
                        + " to a Julia project with BenchmarkTools and PkgBenchmark.");
            } else {
                chosen.put(experiment, counts.getOrDefault(experiment, runs != null ? runs : experiment.defaultRuns()));
            }
        }
        return chosen;
    }

    private static @Nullable Path suiteProject() {
        String value = System.getenv(PROJECT_VARIABLE);
        return value == null || value.isEmpty() ? null : Path.of(value).toAbsolutePath();
    }
}
