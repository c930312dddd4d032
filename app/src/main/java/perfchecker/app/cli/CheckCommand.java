package perfchecker.app.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import perfchecker.core.UserError;
import perfchecker.core.bundle.BundleReader;
import perfchecker.core.compare.BundleComparison;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        customSynopsis = "perfchecker check --baseline=DIR --candidate=DIR --limit=METRIC=FRACTION",
        sortOptions = false,
        description = {"Gate on two saved bundles.", "Only the metrics that have a limit count."},
        footer = """

                Exit codes: 0 qualified, 1 any other verdict, 2 an error.

                Example:
                  perfchecker check --baseline=old --candidate=new --limit=julia.wall.time=0.05""")
final class CheckCommand implements Callable<Integer> {
    private final Context context;

    @Mixin
    ComparisonOptions options = new ComparisonOptions();

    @Option(names = "--require-integrity", description = "With =false, accept a legacy bundle without integrity.json.")
    @Nullable
    Boolean requireIntegrity;

    CheckCommand(Context context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        for (Path bundle : List.of(options.baseline, options.candidate)) {
            if (new BundleReader(bundle).isLegacy() && (requireIntegrity == null || requireIntegrity)) {
                throw new UserError(
                        bundle
                                + " has no integrity.json, so it may have been edited. If you trust it, copy it with `perfchecker migrate` or add --require-integrity=false.");
            }
        }
        BundleComparison comparison = options.compare(context);
        (comparison.passed() ? comparison.warnings() : comparison.objections()).forEach(context.output()::error);
        return comparison.passed() ? ExitCode.SUCCESS : ExitCode.NEGATIVE;
    }
}
