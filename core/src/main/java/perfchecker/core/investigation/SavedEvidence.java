package perfchecker.core.investigation;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import perfchecker.core.UserError;
import perfchecker.core.advice.Advice;
import perfchecker.core.bundle.Bundle;
import perfchecker.core.bundle.BundleReader;
import perfchecker.core.diagnosis.Diagnosis;
import perfchecker.core.json.Json;

/// Finds what advice can be made from.
public final class SavedEvidence {
    private static final int DEEPEST = 2;

    private SavedEvidence() {}

    /// Advises on a diagnosis file, a bundle, or a folder of reports.
    public static Advice adviseOn(Path source) {
        if (!Files.isDirectory(source)) {
            return Advice.from(
                    Diagnosis.read(Json.read(source), source.toString()).analyses(), List.of());
        }
        Optional<SavedReport> diagnosed = SavedReport.in(source).filter(SavedReport::hasAnalyses);
        List<Bundle> bundles = bundles(source, 0)
                .map(folder -> new BundleReader(folder).read())
                .toList();
        if (diagnosed.isEmpty() && bundles.isEmpty()) {
            throw new UserError(
                    source + " holds no diagnosis and no bundle. `diagnose` and `run` save them with --reports.");
        }
        return Advice.from(
                diagnosed.map(report -> report.diagnosis().analyses()).orElse(List.of()), bundles);
    }

    private static Stream<Path> bundles(Path folder, int depth) {
        if (BundleReader.isBundle(folder)) {
            return Stream.of(folder);
        }
        return depth == DEEPEST
                ? Stream.empty()
                : SavedReport.children(folder).flatMap(child -> bundles(child, depth + 1));
    }
}
