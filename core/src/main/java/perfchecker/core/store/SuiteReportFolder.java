package perfchecker.core.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import perfchecker.core.AtomicFiles;
import perfchecker.core.FileProblems;
import perfchecker.core.bundle.Bundle;
import perfchecker.core.bundle.BundleWriter;
import perfchecker.core.compare.VersionComparison;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import perfchecker.core.report.ComparisonReports;
import perfchecker.core.report.SuiteReport;
import perfchecker.core.suite.Compatibility;
import perfchecker.core.suite.SuiteResult;
import tools.jackson.databind.JsonNode;

/// The report folder of a suite. Its files describe the last run, and its bundles accumulate.
public final class SuiteReportFolder {
    public static final String COMPATIBILITY = "compatibility.json";
    static final String BUNDLES = "bundles";
    private static final String SERIES = "version-series.json";

    private static final String RESULT = "suite-result.json";
    private static final String REPORT = "suite-report.md";
    private static final String JUNIT = "suite-junit.xml";
    private static final String COMPARISON = "version-comparison.json";
    private static final String COMPARISON_REPORT = "version-comparison.md";

    private final Path path;

    /// Checks the folder before anything is measured.
    public SuiteReportFolder(Path path) {
        ResultFolders.requireWritable(path);
        this.path = path;
    }

    /// Removes the reports of the run before, which would pass for those of this one.
    public void removeReports() {
        try {
            for (String name : List.of(RESULT, REPORT, JUNIT, SERIES, COMPARISON, COMPARISON_REPORT, COMPATIBILITY)) {
                Files.deleteIfExists(path.resolve(name));
            }
        } catch (IOException e) {
            throw FileProblems.error("Cannot replace the reports in " + path, e);
        }
    }

    /// What `suite-result.json` says, if it is there.
    public Optional<JsonNode> result() {
        return Optional.of(path.resolve(RESULT)).filter(Files::exists).map(Json::read);
    }

    /// The bundle that the reports are about.
    public Path latestBundle() {
        return bundle(Json.text(Json.readFields(path.resolve(SERIES), Set.of("run_id")), "run_id"));
    }

    private Path bundle(String runId) {
        return path.resolve(BUNDLES, "run-" + runId);
    }

    public void write(Compatibility compatibility) {
        CanonicalJson.save(path.resolve(COMPATIBILITY), compatibility.toJson());
    }

    /// Returns the bundle's folder.
    public Path write(SuiteResult result, Bundle bundle, VersionComparison versions) {
        Path folder = bundle(bundle.runId());
        BundleWriter.write(bundle, folder);
        var report = new SuiteReport(result);
        CanonicalJson.save(path.resolve(SERIES), versions.seriesJson());
        CanonicalJson.save(path.resolve(COMPARISON), versions.toJson());
        AtomicFiles.writeString(path.resolve(COMPARISON_REPORT), ComparisonReports.of(versions));
        AtomicFiles.writeString(path.resolve(REPORT), report.toMarkdown());
        AtomicFiles.writeString(path.resolve(JUNIT), report.toJUnit());
        AtomicFiles.writeString(path.resolve(RESULT), CanonicalJson.indented(report.toJson()) + "\n");
        return folder;
    }
}
