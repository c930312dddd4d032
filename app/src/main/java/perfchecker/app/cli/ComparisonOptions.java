package perfchecker.app.cli;

import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import perfchecker.core.AtomicFiles;
import perfchecker.core.compare.BundleComparison;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.report.ComparisonReports;
import perfchecker.core.store.SavedRuns;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/// Two saved bundles, and where their comparison goes.
final class ComparisonOptions {
    static final String JSON = "comparison.json";
    static final String MARKDOWN = "comparison.md";

    @Option(
            names = "--baseline",
            required = true,
            paramLabel = "DIR",
            description = "The folder that holds the baseline's manifest.json.")
    Path baseline = Path.of("");

    @Option(names = "--candidate", required = true, paramLabel = "DIR", description = "The candidate's.")
    Path candidate = Path.of("");

    @Mixin
    LimitOptions limits = new LimitOptions();

    @Option(
            names = "--reports",
            paramLabel = "DIR",
            description = "Where to write comparison.json and comparison.md. Default: perf/comparison.")
    @Nullable
    Path reports;

    /// Compares, writes the reports and prints the verdict.
    BundleComparison compare(Context context) {
        BundleComparison comparison = SavedRuns.compare(baseline, candidate, limits.limits(1));
        Path folder =
                Objects.requireNonNullElse(reports, context.workingDirectory().resolve("perf/comparison"));
        CanonicalJson.save(folder.resolve(JSON), comparison.toJson());
        AtomicFiles.writeString(folder.resolve(MARKDOWN), ComparisonReports.of(comparison));
        context.output().verdict(comparison.verdict());
        return comparison;
    }
}
