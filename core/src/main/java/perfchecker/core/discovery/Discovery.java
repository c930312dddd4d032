package perfchecker.core.discovery;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perfchecker.core.UserError;
import perfchecker.core.diagnosis.Analyzer;
import perfchecker.core.json.Json;
import perfchecker.core.report.Markdown;
import perfchecker.core.report.Report;
import perfchecker.core.report.Table;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// The report of `discover`. Paths are relative to the root and use `/`.
///
/// @param fixtures the SHA-256 of each file that a scenario or a test names
/// @param fingerprints the SHA-256 of each file that was read
/// @param previous those of an earlier discovery; null for none
public record Discovery(
        Path root,
        List<Declared> declared,
        List<TestCandidate> candidates,
        Map<String, String> fixtures,
        List<JsonNode> corpora,
        List<CiJob> jobs,
        List<Warning> warnings,
        Map<String, String> fingerprints,
        @Nullable Map<String, String> previous)
        implements Report {
    private static final String SCHEMA = "perfchecker-discovery/1";

    /// With the changes since a saved discovery.
    public Discovery since(Path file) {
        JsonNode earlier = Json.read(file);
        if (!earlier.path("fingerprints").isObject()) {
            throw new UserError(file + " is not a discovery: it needs `fingerprints`.");
        }
        var hashes = new HashMap<String, String>();
        earlier.path("fingerprints").forEachEntry((path, sha256) -> hashes.put(path, sha256.stringValue("")));
        return new Discovery(root, declared, candidates, fixtures, corpora, jobs, warnings, fingerprints, hashes);
    }

    private JsonNode changes() {
        Map<String, String> before = Objects.requireNonNullElse(previous, fingerprints);
        return Json.array(
                Stream.concat(before.keySet().stream(), fingerprints.keySet().stream())
                        .distinct()
                        .sorted()
                        .filter(file -> !Objects.equals(before.get(file), fingerprints.get(file)))
                        .toList(),
                file -> change(
                        file,
                        !before.containsKey(file) ? "added" : fingerprints.containsKey(file) ? "changed" : "removed"));
    }

    private JsonNode change(String file, String status) {
        List<String> tests = candidates.stream()
                .filter(candidate -> candidate.origin().file().equals(file)
                        || candidate.fixtures().contains(file))
                .map(TestCandidate::id)
                .toList();
        List<String> scenarios = declared.stream()
                .filter(one -> one.catalog().equals(file) || one.inputs().containsKey(root.resolve(file)))
                .map(one -> one.scenario().id().id() + "/" + one.scenario().id().implementation())
                .toList();
        return Json.object()
                .put("file", file)
                .put("status", status)
                .set("affected_candidates", Json.strings(tests))
                .set("affected_declared", Json.strings(scenarios));
    }

    @Override
    public String name() {
        return "discovery";
    }

    @Override
    public JsonNode toJson() {
        return Json.object()
                .put("schema_version", SCHEMA)
                .put("root", root.toString())
                .set("declared", Json.array(declared, Declared::toJson))
                .set("candidates", Json.array(candidates, TestCandidate::toJson))
                .set("fixtures", object(fixtures))
                .set("corpora", Json.array().addAll(corpora))
                .set("ci", Json.array(jobs, CiJob::toJson))
                .set("warnings", Json.array(warnings, Warning::toJson))
                .set("fingerprints", object(fingerprints))
                .set("changes", changes())
                .set("analyzers", Analyzer.allToJson());
    }

    private static JsonNode object(Map<String, String> texts) {
        ObjectNode object = Json.object();
        texts.forEach(object::put);
        return object;
    }

    @Override
    public String toMarkdown() {
        Table scenarios = Table.of(declared)
                .text("Scenario", one -> one.scenario().id().label())
                .text("Catalog", Declared::catalog)
                .build();
        Table proposals = Table.of(candidates)
                .text("Test", one -> one.origin().file() + ":" + one.origin().line())
                .text("Operation", TestCandidate::operation)
                .build();
        return "# Discovery\n\n## Declared\n\n" + scenarios.toMarkdown() + "\n## Proposed\n\n" + proposals.toMarkdown()
                + warnings.stream()
                        .map(warning -> "\n- " + Markdown.text(warning.describe()))
                        .collect(Collectors.joining("", "", "\n"));
    }
}
