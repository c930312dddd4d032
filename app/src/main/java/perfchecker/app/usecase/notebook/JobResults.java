package perfchecker.app.usecase.notebook;

import java.nio.file.Files;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import perfchecker.core.TextFiles;
import perfchecker.core.bundle.Bundle;
import perfchecker.core.bundle.BundleReader;
import perfchecker.core.bundle.Series;
import perfchecker.core.compare.Limits;
import perfchecker.core.compare.Measured;
import perfchecker.core.compare.VersionComparison;
import perfchecker.core.json.Json;
import perfchecker.core.report.NotebookHtml;
import perfchecker.core.store.SavedRuns;
import tools.jackson.databind.JsonNode;

/// Reads a job's folder into what a notebook shows and hands to the user's cells.
final class JobResults {
    private JobResults() {}

    static Map<String, Object> of(JobFolder job) {
        List<Bundle> bundles = SavedRuns.below(job.path()).reversed().stream()
                .map(saved -> new BundleReader(saved.bundle()).read())
                .toList();
        List<VersionComparison> runs = bundles.stream()
                .map(bundle -> new VersionComparison(Measured.of(bundle), Limits.NONE))
                .toList();
        JsonNode report = report(job);
        return Map.of(
                "tables", runs.isEmpty() ? NotebookHtml.document(report) : NotebookHtml.tables(runs),
                "plots", runs.isEmpty() ? "" : NotebookHtml.plots(runs),
                "samples",
                        bundles.stream()
                                .flatMap(bundle -> bundle.observations().stream())
                                .filter(JobResults::holdsSamples)
                                .map(JobResults::samples)
                                .toList(),
                "report", plain(report),
                "source", (runs.isEmpty() ? job.output() : job.path()).toString());
    }

    /// The JSON that the command printed, or else what a suite saved.
    private static JsonNode report(JobFolder job) {
        if (job.isCompleted()
                && Files.exists(job.output())
                && TextFiles.read(job.output()).startsWith("{")) {
            return Json.read(job.output());
        }
        return Optional.of(job.path().resolve("suite-result.json"))
                .filter(Files::exists)
                .map(Json::read)
                .orElseGet(Json::object);
    }

    /// The rows of a profile are places in the code, not repetitions.
    private static boolean holdsSamples(Series series) {
        JsonNode attributes = series.fields().path("attributes");
        return !attributes.has("source_file") && !attributes.has("stack");
    }

    private static Map<String, Object> samples(Series series) {
        return Map.of(
                "case", series.field("case_id"),
                "target", series.field("target_id"),
                "metric", series.field("metric"),
                "unit", series.field("unit"),
                "definition", series.field("measurement_definition"),
                "values", Arrays.stream(series.values()).boxed().toList());
    }

    /// TOML has no null, so those fields are left out.
    private static Object plain(JsonNode value) {
        if (value.isObject()) {
            var table = new HashMap<String, Object>();
            value.propertyStream()
                    .filter(field -> !field.getValue().isNull())
                    .forEach(field -> table.put(field.getKey(), plain(field.getValue())));
            return table;
        }
        if (value.isArray()) {
            return value.valueStream()
                    .map(item -> item.isNull() ? Double.NaN : plain(item))
                    .toList();
        }
        if (value.isNumber()) {
            return value.numberValue();
        }
        return value.isBoolean() ? value.booleanValue() : value.asString();
    }
}
