package perfchecker.core.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import perfchecker.core.UserError;
import perfchecker.core.bundle.BundleReader;
import perfchecker.core.compare.BundleComparison;
import perfchecker.core.compare.Limits;
import perfchecker.core.compare.Measured;
import perfchecker.core.json.Json;
import perfchecker.core.source.PackageFolder;
import tools.jackson.databind.JsonNode;

/// Finds and reads the bundles below a folder. It starts no process.
public final class SavedRuns {
    private static final int DEEPEST = 6;
    private static final Set<String> LISTED_FIELDS =
            Set.of("schema_version", "suite", "case_id", "started_at", "verdict", "state");

    private SavedRuns() {}

    /// Whether a file or folder that the user chose is a bundle or holds reports, and so is no package.
    public static boolean holdsResults(Path chosen) {
        Path folder = folderOf(chosen);
        return PackageFolder.projectFile(folder).isEmpty()
                && (BundleReader.isBundle(folder)
                        || Stream.of(folder, folder.resolve(SuiteReportFolder.BUNDLES))
                                .flatMap(parent -> ResultFolders.children(parent).stream())
                                .anyMatch(BundleReader::isBundle));
    }

    /// Newest first. The bundles of judgements, which have a history of their own, count only if `chosen` is one.
    public static List<SavedRun> below(Path chosen) {
        return below(List.of(chosen));
    }

    public static List<SavedRun> below(List<Path> chosen) {
        var bundles = new ArrayList<Path>();
        chosen.forEach(place -> collect(folderOf(place), 0, bundles));
        return bundles.parallelStream()
                .distinct()
                .flatMap(SavedRuns::listed)
                .sorted(Comparator.comparing(SavedRun::startedAt).reversed().thenComparing(SavedRun::name))
                .toList();
    }

    private static Path folderOf(Path chosen) {
        return Files.isRegularFile(chosen) ? chosen.toAbsolutePath().resolveSibling("") : chosen;
    }

    private static void collect(Path folder, int depth, List<Path> bundles) {
        if (BundleReader.isBundle(folder)) {
            bundles.add(folder);
        } else if (depth < DEEPEST && (depth == 0 || !Files.exists(folder.resolve("judgement.json")))) {
            ResultFolders.children(folder).stream()
                    .filter(child -> !String.valueOf(child.getFileName()).contains(".tmp-"))
                    .forEach(child -> collect(child, depth + 1, bundles));
        }
    }

    /// A damaged bundle stays in the list, and names its problem when it is opened.
    private static Stream<SavedRun> listed(Path bundle) {
        String folderName = String.valueOf(bundle.getFileName());
        try {
            JsonNode manifest = Json.readFields(bundle.resolve("manifest.json"), LISTED_FIELDS);
            String name = manifest.path("case_id").stringValue(Json.text(manifest, "suite"));
            return Stream.of(new SavedRun(
                    bundle,
                    name + (folderName.matches("(baseline|candidate).*") ? ", " + folderName : ""),
                    Json.text(manifest, "started_at"),
                    manifest.path("verdict").stringValue(Json.text(manifest, "state"))));
        } catch (UserError _) {
            return Stream.of(new SavedRun(bundle, folderName, "", "unreadable"));
        }
    }

    /// Reads a bundle, checking its digests where it has them.
    public static Measured read(Path bundle) {
        return Measured.of(new BundleReader(bundle).read());
    }

    /// Reads both at once.
    public static BundleComparison compare(Path baseline, Path candidate, Limits limits) {
        List<Measured> both = readAll(List.of(baseline, candidate));
        return new BundleComparison(both.getFirst(), both.getLast(), limits);
    }

    /// The bundle of a scenario, or those directly in a folder.
    public static List<Measured> scenarios(Path folder) {
        List<Path> bundles = BundleReader.isBundle(folder)
                ? List.of(folder)
                : ResultFolders.children(folder).stream()
                        .filter(BundleReader::isBundle)
                        .toList();
        List<Measured> found = readAll(bundles).stream()
                .filter(bundle -> bundle.manifest().has("scenario"))
                .toList();
        if (found.isEmpty()) {
            throw new UserError(folder
                    + " holds no bundle of a scenario. `perfchecker run --catalog=FILE --reports=DIR` saves them.");
        }
        return found;
    }

    private static List<Measured> readAll(List<Path> bundles) {
        return bundles.parallelStream().map(SavedRuns::read).toList();
    }
}
