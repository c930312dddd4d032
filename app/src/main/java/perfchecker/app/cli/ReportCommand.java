package perfchecker.app.cli;

import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import perfchecker.core.AtomicFiles;
import perfchecker.core.bundle.BundleExport;
import perfchecker.core.bundle.BundleReader;
import perfchecker.core.compare.Limits;
import perfchecker.core.compare.VersionComparison;
import perfchecker.core.query.BlockMarkdown;
import perfchecker.core.report.RunReport;
import perfchecker.core.store.SavedRuns;
import perfchecker.core.suite.UiConfig;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        customSynopsis = "perfchecker report --bundle=DIR [OPTIONS]",
        sortOptions = false,
        description = {
            "Export a saved bundle.",
            "Writes bundle.json and bundle.md, or else the files that you name, and prints their paths."
        },
        footer = """

                Examples:
                  perfchecker report --bundle=perf/results/bundles/run-1
                  perfchecker report --bundle=perf/results/bundles/run-1 --html=report.html""")
final class ReportCommand implements Callable<Integer> {
    private final Context context;

    @Option(
            names = "--bundle",
            required = true,
            paramLabel = "DIR",
            description = "The folder that holds manifest.json.")
    Path bundle = Path.of("");

    @Option(
            names = "--reports",
            paramLabel = "DIR",
            description = "Where bundle.json and bundle.md go. Default: perf/report.")
    @Nullable
    Path reports;

    @Option(
            names = "--html",
            paramLabel = "FILE",
            description = "One page with the version curves, which opens offline.")
    @Nullable
    Path html;

    @Option(names = "--csv", paramLabel = "FILE", description = "The statistics of each metric and target.")
    @Nullable
    Path csv;

    @Option(
            names = "--blocks",
            paramLabel = "FILE",
            description = "Print the documentation blocks of this UI configuration as Markdown.")
    @Nullable
    Path blocks;

    ReportCommand(Context context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        if (reports != null || (html == null && csv == null && blocks == null)) {
            BundleExport.write(
                            bundle,
                            Objects.requireNonNullElse(
                                    reports, context.workingDirectory().resolve("perf/report")))
                    .forEach(context.output()::path);
        }
        if (html != null || csv != null) {
            var report = new RunReport(new VersionComparison(SavedRuns.read(bundle), Limits.NONE));
            write(html, report::toHtml);
            write(csv, report::toCsv);
        }
        if (blocks != null) {
            context.output()
                    .result(new BlockMarkdown(new BundleReader(bundle).read())
                            .write(UiConfig.read(blocks).blocks()));
        }
        return ExitCode.SUCCESS;
    }

    private void write(@Nullable Path file, Supplier<String> text) {
        if (file != null) {
            AtomicFiles.writeString(file, text.get());
            context.output().path(file);
        }
    }
}
