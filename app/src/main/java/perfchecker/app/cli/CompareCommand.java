package perfchecker.app.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perfchecker.core.AtomicFiles;
import perfchecker.core.UserError;
import perfchecker.core.compare.ScenarioComparison;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.report.ComparisonReports;
import perfchecker.core.store.SavedRuns;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        customSynopsis = "perfchecker compare --baseline=DIR --candidate=DIR [OPTIONS]",
        sortOptions = false,
        description = {
            "Compare two saved bundles.",
            "Prints the verdict, and exits 0 whatever it is. To gate on it, use check."
        },
        footer = """

                Examples:
                  perfchecker compare --baseline=old/bundles/run-1 --candidate=new/bundles/run-2
                  perfchecker compare --scenarios --baseline=before --candidate=after""")
final class CompareCommand implements Callable<Integer> {
    private static final int SCENARIO_MIN_SAMPLES = 10;

    private final Context context;

    @Mixin
    ComparisonOptions options = new ComparisonOptions();

    @Option(
            names = "--scenarios",
            description = "Compare two folders of `run --catalog`. Without --reports, print JSON.")
    boolean scenarios;

    @Option(names = "--force", description = "With --scenarios, replace earlier reports.")
    boolean force;

    /// PerfChecker.jl takes a root, and has no use for it here.
    @Option(names = "--root", hidden = true)
    @Nullable
    Path root;

    CompareCommand(Context context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        if (scenarios) {
            compareScenarios();
        } else {
            options.compare(context).warnings().forEach(context.output()::error);
        }
        return ExitCode.SUCCESS;
    }

    private void compareScenarios() {
        List<Path> files = Optional.ofNullable(options.reports).stream()
                .flatMap(folder -> Stream.of(ComparisonOptions.JSON, ComparisonOptions.MARKDOWN)
                        .map(folder::resolve))
                .toList();
        if (!force && files.stream().anyMatch(Files::exists)) {
            throw new UserError(options.reports
                    + " already holds a comparison. Choose another folder, or replace it with --force.");
        }
        ScenarioComparison comparison = ScenarioComparison.of(
                SavedRuns.scenarios(options.baseline),
                SavedRuns.scenarios(options.candidate),
                options.limits.limits(SCENARIO_MIN_SAMPLES));
        if (files.isEmpty()) {
            context.output().result(CanonicalJson.indented(comparison.toJson()) + "\n");
            return;
        }
        CanonicalJson.save(files.getFirst(), comparison.toJson());
        AtomicFiles.writeString(files.getLast(), ComparisonReports.of(comparison));
        files.forEach(context.output()::path);
    }
}
