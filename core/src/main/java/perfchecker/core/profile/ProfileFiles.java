package perfchecker.core.profile;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perfchecker.core.AtomicFiles;
import perfchecker.core.Folders;
import perfchecker.core.TextFiles;
import perfchecker.core.UserError;
import perfchecker.core.bundle.BundleReader;
import perfchecker.core.report.FlameSvg;
import perfchecker.core.store.JudgementStore;
import perfchecker.core.store.SavedRuns;

/// Reads and writes profiles in the format that a file's name implies.
public final class ProfileFiles {
    private static final String FOLDER = "profiles";
    private static final String BASELINE = "baseline.speedscope.json";
    private static final String CANDIDATE = "profile.speedscope.json";

    private ProfileFiles() {}

    /// Whether a file that the user chose is meant as a profile.
    public static boolean isProfile(Path file) {
        boolean named =
                Stream.of(".speedscope.json", ".folded", ".collapsed", ".txt").anyMatch(name(file)::endsWith);
        return Files.isRegularFile(file) && (named || (name(file).endsWith(".json") && !SavedRuns.holdsResults(file)));
    }

    /// The profiles of a bundle's folder, of a speedscope file (`.json`), or of any other file as folded stacks.
    public static List<CallProfile> read(Path place) {
        if (!Files.isDirectory(place)) {
            return name(place).endsWith(".json") ? SpeedscopeFormat.read(place) : List.of(FoldedFormat.read(place));
        }
        List<CallProfile> found = BundleProfiles.of(new BundleReader(place).read());
        if (found.isEmpty()) {
            throw new UserError(
                    "The bundle " + place + " holds no profile: none of its runs recorded stacks or sites.");
        }
        return found;
    }

    /// Writes speedscope's format to a `.json` file, a picture to a `.svg` file, and folded stacks to any other.
    /// An export is for passing on, so it holds no source text.
    public static void write(CallProfile profile, Path file) {
        writeWhole(
                new CallProfile(
                        profile.title(),
                        profile.quantity(),
                        profile.stacks(),
                        profile.exact(),
                        profile.note(),
                        Map.of()),
                file);
    }

    private static void writeWhole(CallProfile profile, Path file) {
        AtomicFiles.write(file, out -> {
            if (name(file).endsWith(".json")) {
                SpeedscopeFormat.write(profile, out);
            } else if (name(file).endsWith(".svg")) {
                out.write(new FlameSvg(profile).asFile());
            } else {
                FoldedFormat.write(profile, out);
            }
        });
    }

    private static String name(Path file) {
        return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    }

    /// Saves a profile, and the one that it was taken against, in a package's history. Returns the former's file.
    public static Path save(Path root, CallProfile profile, @Nullable CallProfile baseline, String caseId) {
        Path folder = JudgementStore.newHistoryFolder(root, FOLDER, Instant.now());
        String prefix = caseId.replaceAll("[^A-Za-z0-9_]+", "-").replaceFirst("(?<=.{40}).*", "") + ".";
        if (baseline != null) {
            writeWhole(baseline, folder.resolve(prefix + BASELINE));
        }
        writeWhole(profile, folder.resolve(prefix + CANDIDATE));
        return folder.resolve(prefix + CANDIDATE);
    }

    /// The files of a package's history, newest first.
    public static List<Path> saved(Path root) {
        try {
            var files = new ArrayList<Path>();
            for (Path folder : Folders.children(root.resolve(JudgementStore.HISTORY_PATH, FOLDER))) {
                files.addAll(Folders.children(folder));
            }
            return files.stream()
                    .filter(ProfileFiles::isProfile)
                    .sorted(Comparator.reverseOrder())
                    .toList();
        } catch (IOException e) {
            throw TextFiles.unreadable(root, e);
        }
    }

    /// The profile that a saved one was taken against.
    public static Optional<Path> baselineOf(Path file) {
        String name = String.valueOf(file.getFileName());
        return Optional.of(file.resolveSibling(name.replace(CANDIDATE, BASELINE)))
                .filter(other -> name.endsWith(CANDIDATE) && Files.exists(other));
    }
}
