package perfchecker.app.cli;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import perfchecker.core.investigation.SavedEvidence;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        sortOptions = false,
        description = "Turn a saved diagnosis or bundles into steps to take. Runs nothing.",
        footer = """

        Example:
          perfchecker advise --source=out/diagnosis.json --reports=out""")
final class AdviseCommand implements Callable<Integer> {
    private final Context context;

    @Option(
            names = {"--source", "--bundle"},
            required = true,
            paramLabel = "PATH",
            description = "A diagnosis file, a bundle, or a folder of reports.")
    @Nullable
    Path source;

    @Mixin
    SavedReportOptions reports = new SavedReportOptions();

    AdviseCommand(Context context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        reports.check("advice");
        reports.deliver(SavedEvidence.adviseOn(requireNonNull(source)), context.output());
        return ExitCode.SUCCESS;
    }
}
