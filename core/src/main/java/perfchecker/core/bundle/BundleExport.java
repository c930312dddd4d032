package perfchecker.core.bundle;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import perfchecker.core.AtomicFiles;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import perfchecker.core.report.Markdown;

/// A bundle as the two files of `report`. Records are copied one at a time, in their order.
public final class BundleExport {
    private BundleExport() {}

    /// Returns the files.
    public static List<Path> write(Path bundleFolder, Path reports) {
        var reader = new BundleReader(bundleFolder);
        Bundle bundle = reader.read();
        Path json = reports.resolve("bundle.json");
        Path markdown = reports.resolve("bundle.md");
        AtomicFiles.write(json, out -> writeJson(reader, bundle, out));
        AtomicFiles.writeString(markdown, summary(bundle));
        return List.of(json, markdown);
    }

    private static void writeJson(BundleReader reader, Bundle bundle, Writer out) throws IOException {
        // In canonical order, the observations come between these two sets of keys.
        String before = CanonicalJson.write(Json.object()
                .set("artifacts", bundle.artifacts())
                .set("diagnostics", Json.array(bundle.diagnostics(), record -> record))
                .set("manifest", bundle.manifest())
                .set("measurement_definitions", bundle.definitions()));
        String after =
                CanonicalJson.write(Json.object().put("passed", bundle.passed()).put("schema_version", Bundle.SCHEMA));
        out.append(before, 0, before.length() - 1).append(",\"observations\":[");
        reader.forEachObservation(
                (index, record) -> out.append(index == 0 ? "" : ",").append(CanonicalJson.write(record)));
        out.append("],").append(after, 1, after.length()).append('\n');
    }

    private static String summary(Bundle bundle) {
        Function<String, String> code =
                pointer -> Markdown.code(bundle.manifest().at(pointer).stringValue("unknown"));
        return """
                # PerfChecker run %s

                - Suite: %s
                - State: %s
                - Runtime: %s
                - Observations: %d
                - Diagnostics: %d
                - Artifacts: %d
                """.formatted(
                        Markdown.text(bundle.runId()),
                        code.apply("/suite"),
                        code.apply("/state"),
                        code.apply("/runtime/version"),
                        bundle.observations().stream()
                                .mapToInt(series -> series.values().length)
                                .sum(),
                        bundle.diagnostics().size(),
                        bundle.artifacts().size());
    }
}
