package perfchecker.app.cli;

import java.nio.file.Path;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import perfchecker.core.discovery.Discovery;
import perfchecker.core.report.Report;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/// What `discover` and `sync` share.
final class DiscoveryOptions {
    @Mixin
    SavedReportOptions output = new SavedReportOptions();

    @Option(
            names = "--previous",
            paramLabel = "FILE",
            description = "An earlier discovery.json, to list what has changed since.")
    @Nullable
    Path previous;

    /// Discovers, and delivers the report of that name.
    int report(Context context, String name, Function<Discovery, Report> toReport) {
        output.check(name);
        Discovery found = context.runJob(
                new JobOptions(), job -> context.useCases().scenarios().discover(output.root(context), job));
        output.deliver(toReport.apply(previous == null ? found : found.since(previous)), context.output());
        return ExitCode.SUCCESS;
    }
}
