package perfchecker.app.cli;

import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.report.Report;
import perfchecker.core.store.ReportFiles;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/// Where a report of the scenario commands goes: to files, or to stdout.
final class SavedReportOptions {
    @Option(
            names = "--root",
            paramLabel = "DIR",
            description = "The package's folder, which may also be the first argument. Default: the working directory.")
    @Nullable
    Path root;

    @Parameters(arity = "0..1", hidden = true)
    @Nullable
    Path positionalRoot;

    @Option(
            names = "--reports",
            paramLabel = "DIR",
            description = "Save JSON and Markdown here, and print their paths instead of the JSON.")
    @Nullable
    Path reports;

    @Option(names = "--force", description = "Replace an earlier report in --reports.")
    boolean force;

    Path root(Context context) {
        return Objects.requireNonNullElse(root, Objects.requireNonNullElse(positionalRoot, context.workingDirectory()));
    }

    /// Fails before any work if the report could not be saved.
    void check(String name) {
        if (reports != null) {
            new ReportFiles(reports, name).check(force);
        }
    }

    /// Saves or prints a report.
    void deliver(Report report, Output output) {
        if (reports != null) {
            ReportFiles.save(reports, report);
        }
        announce(report, output);
    }

    /// For a report that is saved already.
    void announce(Report report, Output output) {
        if (reports == null) {
            output.result(CanonicalJson.indented(report.toJson()) + "\n");
        } else {
            var files = new ReportFiles(reports, report.name());
            output.path(files.json());
            output.path(files.markdown());
        }
    }
}
