package perfchecker.app.cli;

import static perfchecker.app.cli.TextTable.Align.LEFT;
import static perfchecker.app.cli.TextTable.Align.RIGHT;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import perfchecker.core.judge.MeasureOptions;
import perfchecker.core.source.PackageFolder;
import perfchecker.core.usecase.Doctor;
import perfchecker.core.usecase.Doctor.Check;
import perfchecker.core.usecase.Doctor.Sensitivity;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        customSynopsis = "perfchecker doctor [OPTIONS]",
        sortOptions = false,
        description = {
            "Check the set-up and the noise of this machine.",
            "Compares the package with itself, and tells the smallest slowdown that can be found for each case."
        },
        footer = """

                Exit codes: 0 every check passed, 1 one failed, 2 an error, 130 cancelled.

                Examples:
                  perfchecker doctor
                  perfchecker doctor --root=~/dev/MyPkg.jl --budget-seconds=60""")
final class DoctorCommand implements Callable<Integer> {
    private final Context context;

    @Mixin
    RootOption root = new RootOption();

    @Mixin
    MeasuringOptions measuring = new MeasuringOptions();

    @Mixin
    JobOptions jobOptions = new JobOptions();

    DoctorCommand(Context context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        // Outside a package, the other checks are still worth having.
        Path named = root.folder(context);
        Path folder = RootOption.holdsPackage(named) ? PackageFolder.locate(named) : named;
        MeasureOptions options = measuring.forPackage(folder, context);
        Doctor.Report report =
                context.runJob(jobOptions, job -> context.useCases().doctor().examine(folder, options, job));

        String checks = report.checks().stream().map(this::line).collect(Collectors.joining());
        List<Sensitivity> noisiestFirst = report.sensitivities().stream()
                .sorted(Comparator.comparingDouble(Sensitivity::smallestChange).reversed())
                .toList();
        context.output().result(Paragraphs.join(checks, table(noisiestFirst), conclusion(noisiestFirst)));
        context.cancellation().throwIfRequested();
        return report.checks().stream().allMatch(Check::passed) ? ExitCode.SUCCESS : ExitCode.NEGATIVE;
    }

    private String line(Check check) {
        Terminal terminal = context.output().terminal();
        String mark = check.passed() ? terminal.paint(Style.GOOD, "ok     ") : terminal.paint(Style.BAD, "problem");
        return mark + " " + Paragraphs.note(check.name() + ": " + check.detail());
    }

    private String table(List<Sensitivity> cases) {
        return new TextTable<>(cases)
                .column("Case", LEFT, sensitivity -> sensitivity.id().label())
                .column("Pairs", RIGHT, sensitivity -> Integer.toString(sensitivity.pairs()))
                .column("Noise", RIGHT, sensitivity -> percent(sensitivity.noise()))
                .column("Smallest change found", RIGHT, sensitivity -> percent(sensitivity.smallestChange()))
                .render(context.output().terminal());
    }

    private static String conclusion(List<Sensitivity> noisiestFirst) {
        if (noisiestFirst.isEmpty()) {
            return "";
        }
        double smallest = noisiestFirst.getFirst().smallestChange();
        if (!Double.isFinite(smallest)) {
            return "There were too few pairs to tell for every case. Raise --budget-seconds.\n";
        }
        return "With a tolerance of zero, this machine can find a slowdown of " + percent(smallest)
                + " in every case.\n";
    }

    private static String percent(double fraction) {
        return Double.isFinite(fraction) ? String.format(Locale.ROOT, "%.1f%%", fraction * 100) : "unknown";
    }
}
