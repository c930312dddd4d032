package perfchecker.core.suite;

import java.util.List;
import org.jspecify.annotations.Nullable;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// A Git revision to measure.
///
/// @param packageName the name or the id of its package in the suite
/// @param source a URL or a folder; empty for the package's own repository
/// @param compatibilityVersion what version windows take it for; null for the current version
public record Candidate(
        String packageName,
        String label,
        String revision,
        String source,
        @Nullable SemVer compatibilityVersion,
        List<PackageSpec> dependencies) {
    private static final int SHORT_HASH_LENGTH = 8;

    /// A revision of the package's own repository. A tag that is a version counts as that version.
    public static Candidate of(String packageName, String revision) {
        String label = revision.matches("\\p{XDigit}{40}") ? revision.substring(0, SHORT_HASH_LENGTH) : revision;
        SemVer version = revision.contains(".") ? SemVer.parse(revision).orElse(null) : null;
        return new Candidate(packageName, label, revision, "", version, List.of());
    }

    /// Reads the form that options, settings and UI configurations share.
    public static Candidate read(JsonNode target) {
        String version = Json.text(target, "compatibility_version");
        return new Candidate(
                Json.requiredText(target, "package", "A target"),
                Json.requiredText(target, "label", "A target"),
                Json.requiredText(target, "revision", "A target"),
                Json.text(target, "source"),
                version.isEmpty() ? null : SemVer.of(version),
                PackageSpec.readAll(target.path("dependencies")));
    }

    public ObjectNode toJson() {
        return Json.object()
                .put("package", packageName)
                .put("label", label)
                .put("revision", revision)
                .put("source", source.isEmpty() ? null : source)
                .put("compatibility_version", compatibilityVersion == null ? null : compatibilityVersion.toString())
                .removeNulls();
    }
}
