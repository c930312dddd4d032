package perfchecker.core.bundle;

import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import perfchecker.core.Sha256;
import perfchecker.core.json.Json;
import perfchecker.core.judge.JudgedRevision;
import perfchecker.core.measure.EnvironmentProvenance;
import perfchecker.core.measure.EnvironmentProvenance.DevelopmentSource;
import perfchecker.core.measure.EnvironmentProvenance.ResolvedPackage;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.core.source.Commit;
import perfchecker.core.source.Repository;
import tools.jackson.databind.node.ObjectNode;

/// The parts of a manifest that say what was measured, and where.
public final class Provenance {
    private static final DateTimeFormatter TIMESTAMP = DateTimeFormatter.ofPattern(
                    "uuuu-MM-dd'T'HH:mm:ss.SSS", Locale.ROOT)
            .withZone(ZoneOffset.UTC);
    private static final String SOURCE_SCOPE = "Project.toml, LocalPreferences.toml, src/, ext/, deps/ and providers/";

    private Provenance() {}

    /// A checkout as it is now.
    public static ObjectNode ofWorkTree(Repository repository) {
        List<String> status = repository.status();
        return source(repository.workTree(), "working_tree")
                .put("captured", true)
                .put("revision", repository.head().map(Commit::hash).orElse(null))
                .put("branch", repository.currentBranch().orElse(null))
                .put("dirty", !status.isEmpty())
                .put("dirty_state_sha256", Sha256.of(String.join("\n", status).strip()));
    }

    /// A folder of which Git can tell nothing.
    public static ObjectNode ofUnknownSource(Path folder, String cause) {
        return source(folder, "working_tree").put("capture_error", cause);
    }

    /// A release or a remote revision, which has no checkout.
    public static ObjectNode ofDeclared(String revision) {
        return source(Path.of(""), "declared_target").putNull("path").put("revision", revision);
    }

    public static ObjectNode ofRevision(Path repository, JudgedRevision revision) {
        return source(repository, revision.workTree() ? "working_tree" : "commit")
                .put("captured", true)
                .put("target_label", revision.label())
                .put("revision", revision.commit())
                .put("dirty", revision.dirty());
    }

    private static ObjectNode source(Path path, String scope) {
        return Json.object()
                .put("capture_scope", scope)
                .put("path", path.toString())
                .put("captured", false)
                .putNull("revision")
                .putNull("branch")
                .putNull("dirty")
                .putNull("dirty_state_sha256");
    }

    public static ObjectNode ofRuntime(JuliaRuntime julia, int threads) {
        return Json.object()
                .put("language", "julia")
                .put("version", julia.version())
                .put("threads", threads);
    }

    /// The machine, less its architecture, whose key differs between kinds of bundle.
    static ObjectNode ofMachine(JuliaRuntime julia) {
        return Json.object()
                .put("os", julia.kernel())
                .set("hardware_ids", Json.object().put("cpu", julia.cpuName()).put("host", julia.hostName()));
    }

    public static ObjectNode ofEnvironment(EnvironmentProvenance environment) {
        return Json.object()
                .put("path", environment.path().toString())
                .put("project_sha256", environment.projectSha256())
                .put("preferences_sha256", environment.preferencesSha256())
                .put("manifest_file", environment.manifestFile())
                .put("manifest_sha256", environment.manifestSha256())
                .set("resolved_packages", Json.array(environment.resolvedPackages(), Provenance::resolved))
                .set("development_sources", Json.array(environment.developmentSources(), Provenance::developed));
    }

    /// UTC without a zone, and without a fraction of zero.
    public static String timestamp(Instant time) {
        return TIMESTAMP.format(time).replace(".000", "");
    }

    private static ObjectNode resolved(ResolvedPackage resolved) {
        return Json.object()
                .put("name", resolved.name())
                .put("uuid", resolved.uuid())
                .put("version", resolved.version())
                .put("git-tree-sha1", resolved.treeHash())
                .removeNulls();
    }

    private static ObjectNode developed(DevelopmentSource source) {
        ObjectNode content = Json.object()
                .put("sha256", source.sha256())
                .put("files", source.files())
                .put("complete", source.complete())
                .put("scope", SOURCE_SCOPE);
        return Json.object()
                .put("package", source.name())
                .put("path", source.path().toString())
                .set("source", content);
    }
}
