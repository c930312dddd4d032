package perfchecker.app.cli;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import perfchecker.core.UserError;
import perfchecker.core.cases.Collector;
import perfchecker.core.judge.MeasureOptions;
import perfchecker.core.source.PackageFolder;
import picocli.CommandLine.Option;

/// How to measure. An option that is not given takes the value saved for the package's folder.
final class MeasuringOptions {
    @Option(
            names = "--tolerance",
            paramLabel = "CHANGE",
            converter = OptionValues.Tolerance.class,
            description = "The change that counts, as 0.05 or 5%%. Default: 5%%.")
    @Nullable
    Double tolerance;

    @Option(
            names = "--budget-seconds",
            paramLabel = "N",
            converter = OptionValues.Seconds.class,
            description = "Start no more pairs of processes after this long. What is open stays undecided.")
    @Nullable
    Duration budget;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            converter = OptionValues.Seconds.class,
            description = "How long one case may take to load and warm up, or to give one batch. Default: 120.")
    @Nullable
    Duration timeout;

    @Option(
            names = "--threads",
            paramLabel = "N",
            converter = OptionValues.Count.class,
            description = "Julia threads in each worker. Default: 1.")
    @Nullable
    Integer threads;

    @Option(
            names = "--collector",
            paramLabel = "NAME",
            converter = OptionValues.TimingCollector.class,
            description = "Measure every scenario with timer (built in), benchmark or chairmark.")
    @Nullable
    Collector collector;

    @Option(
            names = "--project",
            paramLabel = "DIR",
            description = "A Julia project with the packages that the workloads use.")
    @Nullable
    Path project;

    /// The options for the package at `root`, a real path.
    MeasureOptions forPackage(Path root, Context context) {
        if (project != null && PackageFolder.projectFile(project).isEmpty()) {
            throw new UserError("--project must name a folder with a Project.toml, and " + project + " is none.");
        }
        MeasureOptions saved =
                context.useCases().settings().load().forFolder(root).options();
        return new MeasureOptions(
                requireNonNullElse(tolerance, saved.tolerance()),
                budget != null ? budget : saved.budget(),
                requireNonNullElse(timeout, saved.timeout()),
                requireNonNullElse(threads, saved.threads()),
                collector != null ? collector : saved.collector(),
                project != null ? project : saved.project());
    }
}
