package perfchecker.core.provider;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import perfchecker.core.Sha256;
import perfchecker.core.TextFiles;
import perfchecker.core.UserError;
import perfchecker.core.json.Field;
import perfchecker.core.json.Toml;

/// A workspace of the one game whose live graphics can be measured.
public record LiveGame(Path root) {
    public static final String CASE_ID = "landscape_live";
    public static final String REPORTS = "perf/results/live";

    private static final String MANIFEST = "EtenduGame.toml";
    private static final String QUALITIES = "config/quality.toml";
    private static final String SCRIPT = "perf/live_provider.jl";
    private static final String SLUG = "[a-z][a-z0-9-]*";
    private static final Duration TIMEOUT = Duration.ofMinutes(15);

    /// Whether the folder claims to be a game at all.
    public boolean isPresent() {
        return Files.exists(root.resolve(MANIFEST));
    }

    /// The names of the quality profiles. Fails if the workspace is not that game's.
    public List<String> qualities() {
        Field game = Field.document(MANIFEST, Toml.read(inside(MANIFEST)));
        game.get("id").requireEqual("etendu.beautifullandscape");
        game.get("entrypoint").requireEqual("scripts/play.jl");
        Field config = Field.document(QUALITIES, Toml.read(inside(QUALITIES)));
        config.get("schema").requireEqual("beautiful-landscape-quality/1");
        return config.get("profiles").requireObject().members().entrySet().stream()
                .filter(profile -> profile.getKey().matches(SLUG)
                        && profile.getValue().node().isObject())
                .map(Map.Entry::getKey)
                .toList();
    }

    /// The program that plays the game at one of its qualities.
    public Provider provider(Path julia, String quality) {
        if (!quality.matches(SLUG)) {
            throw new UserError("--quality must be lowercase letters, digits and hyphens, with a letter first, and \""
                    + quality + "\" is not.");
        }
        List<String> known = qualities();
        if (!known.contains(quality)) {
            throw new UserError("%s has no [profiles.%s]. Its profiles are: %s."
                    .formatted(QUALITIES, quality, known.isEmpty() ? "none" : String.join(", ", known)));
        }
        List<String> command = List.of(
                julia.toString(),
                "--startup-file=no",
                "--project=" + root,
                inside(SCRIPT).toString(),
                "--quality=" + quality);
        return new Provider(command, root, CASE_ID, TIMEOUT);
    }

    public String qualityDigest() {
        return Sha256.of(inside(QUALITIES));
    }

    /// Fails if the profiles are no longer those that had this digest.
    public void requireUnchanged(String qualityDigest) {
        if (!qualityDigest().equals(qualityDigest)) {
            throw new UserError(
                    QUALITIES + " changed during the run, so the result is of no known quality. Nothing was saved.");
        }
    }

    private Path inside(String name) {
        Path file = root.resolve(name);
        try {
            if (!file.toRealPath().startsWith(root.toRealPath())) {
                throw new UserError(
                        name + " must lie inside the workspace, but is a link to " + file.toRealPath() + ".");
            }
            return file;
        } catch (IOException e) {
            throw TextFiles.unreadable(file, e);
        }
    }
}
