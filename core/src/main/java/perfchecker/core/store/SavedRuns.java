package perfchecker.core.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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
    private static final Pattern SIDE =
            Pattern.compile("/(?:runtime-)?((?:baseline|candidate)[^/]*)(?:/bundles/run-[^/]+)?$");
    private static final Set<String> LISTED_FIELDS =
            Set.of("schema_version", "suite", "case_id", "started_at", "verdict", "state");

    private SavedRuns() {}

    /// Whether a file or folder that the user chose is a bundle or holds reports, and so is no package.
    public static boolean holdsResults(Path chosen) {
        if (SavedSheets.isSheet(chosen)) {
            return true;
        }
        Path folder = folderOf(chosen);
        return PackageFolder.projectFile(folder).isEmpty()
                && (BundleReader.isBundle(folder)
                        || Files.exists(folder.resolve(CampaignFolder.CAMPAIGN + ".json"))
                        || Stream.of(folder, folder.resolve(SuiteReportFolder.BUNDLES))
                                .flatMap(parent -> ResultFolders.children(parent).stream())
                                .anyMatch(BundleReader::isBundle));
    }

    /// Newest first. The bundles of judgements, which have a history of their own, count only if `chosen` is one.
    public static List<SavedRun> below(Path chosen) {
        return below(List.of(chosen));
    }

    public static List<SavedRun> below(List<Path> chosen) {
        return newestFirst(
                chosen.stream().flatMap(place -> folders(folderOf(place), 0)).filter(BundleReader::isBundle));
    }

    /// The same, together with the results that are one file.
    public static List<SavedRun> withSheetsBelow(List<Path> chosen) {
        return newestFirst(chosen.stream()
                .flatMap(place -> SavedSheets.isSheet(place)
                        ? Stream.of(place)
                        : folders(folderOf(place), 0)
                                .flatMap(folder -> BundleReader.isBundle(folder)
                                        ? Stream.of(folder)
                                        : SavedSheets.in(folder).stream())));
    }

    private static List<SavedRun> newestFirst(Stream<Path> results) {
        return results.distinct().toList().parallelStream()
                .map(SavedRuns::listed)
                .sorted(Comparator.comparing(SavedRun::startedAt).reversed().thenComparing(SavedRun::name))
                .toList();
    }

    private static Path folderOf(Path chosen) {
        return Files.isRegularFile(chosen) ? chosen.toAbsolutePath().resolveSibling("") : chosen;
    }

    /// A folder and those below it, down to the bundles.
    private static Stream<Path> folders(Path folder, int depth) {
        if (BundleReader.isBundle(folder)) {
            return Stream.of(folder);
        } else if (!Files.isDirectory(folder)
                || depth == DEEPEST
                || (depth > 0 && Files.exists(folder.resolve("judgement.json")))) {
            return Stream.empty();
        }
        Stream<Path> below = ResultFolders.children(folder).stream()
                .filter(child -> !String.valueOf(child.getFileName()).contains(".tmp-"))
                .flatMap(child -> folders(child, depth + 1));
        return Stream.concat(Stream.of(folder), below);
    }

    /// A damaged bundle stays in the list, and names its problem when it is opened.
    private static SavedRun listed(Path bundle) {
        String folderName = String.valueOf(bundle.getFileName());
        try {
            if (Files.isRegularFile(bundle)) {
                return SavedSheets.listed(bundle);
            }
            JsonNode manifest = Json.readFields(bundle.resolve("manifest.json"), LISTED_FIELDS);
            String name = manifest.path("case_id").stringValue(Json.text(manifest, "suite"));
            String started = Json.text(manifest, "started_at");
            return new SavedRun(
                    bundle,
                    name + sideOf(bundle),
                    started.isEmpty() ? SavedSheets.writtenAt(bundle) : started,
                    manifest.path("verdict").stringValue(Json.text(manifest, "state")),
                    false);
        } catch (UserError _) {
            return new SavedRun(bundle, folderName, "", "unreadable", false);
        }
    }

    /// Tells apart the bundles of one judgement or campaign, which have the same name.
    private static String sideOf(Path bundle) {
        Matcher side = SIDE.matcher(bundle.toString().replace('\\', '/'));
        return side.find() ? ", " + side.group(1) : "";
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
