package perfchecker.core.compare;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// Two bundles, compared metric by metric.
public final class BundleComparison {
    /// What may differ between two runs of a scenario without changing what a sample means.
    private static final List<String> INCIDENTAL_CONTEXT = List.of("source_sha256", "collector_version");

    private static final Map<String, String> RUN_CONDITIONS = new TreeMap<>(Map.of(
            "/check_configuration/values/threads", "worker thread counts differ",
            "/check_configuration/values/evals", "evaluations per sample differ",
            "/workload_sha256", "workload files differ"));

    private final Measured baseline;
    private final Measured candidate;
    private final Limits limits;
    private final Surroundings surroundings;
    private final Map<List<String>, JsonNode> baselineRuns;
    private final Map<List<String>, JsonNode> candidateRuns;
    private final Set<String> warnings = new LinkedHashSet<>();
    private final List<Change> changes;

    public BundleComparison(Measured baseline, Measured candidate, Limits limits) {
        this.baseline = baseline;
        this.candidate = candidate;
        this.limits = limits;
        this.surroundings = Surroundings.of(baseline.manifest(), candidate.manifest());
        this.baselineRuns = qualifications(baseline);
        this.candidateRuns = qualifications(candidate);
        warnings.addAll(surroundings.warnings());
        this.changes = Stream.concat(
                        Pairing.between(baseline, candidate).stream().map(this::compare), neverMeasured())
                .toList();
        warnings.addAll(limits.unmatched(changes));
    }

    private static Map<List<String>, JsonNode> qualifications(Measured bundle) {
        var byRun = new HashMap<List<String>, JsonNode>();
        bundle.manifest()
                .path("run_qualifications")
                .forEach(run -> byRun.put(
                        List.of(Json.text(run, "case_id"), Json.text(run, "target_id")), run.path("evidence")));
        return byRun;
    }

    private Change compare(Pairing pair) {
        Measured.Group before = pair.baseline();
        Measured.Group after = pair.candidate();
        Change change = described(pair);
        if (before == null || after == null) {
            return change.with(
                    Change.Status.MISSING,
                    (before == null ? "baseline" : "candidate") + " observation is missing",
                    null);
        }
        JsonNode definition = candidate.definitions().get(after.definitionId());
        JsonNode earlier = baseline.definitions().get(before.definitionId());
        if (definition == null || earlier == null || !meaning(definition).equals(meaning(earlier))) {
            return change.with(Change.Status.INCOMPARABLE, "measurement definition or unit differs", null);
        }
        INCIDENTAL_CONTEXT.stream()
                .filter(field -> !definition
                        .path("context")
                        .path(field)
                        .equals(earlier.path("context").path(field)))
                .forEach(field -> warnings.add("the " + field + " of " + after.caseId() + " differs"));
        if (!before.values().hasAtLeast(limits.minSamples()) || !after.values().hasAtLeast(limits.minSamples())) {
            return change.with(
                    Change.Status.INSUFFICIENT_SAMPLES, "minimum sample count is " + limits.minSamples(), null);
        }
        Statistic statistic = limits.statisticFor(change.metric());
        var values = new Change.Values(
                statistic,
                Change.Level.of(before.values(), statistic),
                Change.Level.of(after.values(), statistic),
                limits.fractions().get(change.metric()));
        return obstacle(before, after)
                .map(reason -> change.with(Change.Status.INCOMPARABLE, reason, values))
                .orElseGet(() -> change.tested(values, definition));
    }

    private static String meaning(JsonNode definition) {
        ObjectNode copy = definition.deepCopy().asObject();
        if (copy.get("context") instanceof ObjectNode context) {
            context.remove(INCIDENTAL_CONTEXT);
            copy.remove("id");
        }
        return CanonicalJson.write(copy);
    }

    private Optional<String> obstacle(Measured.Group before, Measured.Group after) {
        if (!surroundings.comparable()) {
            return Optional.of(surroundings.warnings().getFirst());
        }
        JsonNode one = baselineRuns.getOrDefault(List.of(before.caseId(), before.targetId()), Json.object());
        JsonNode other = candidateRuns.getOrDefault(List.of(after.caseId(), after.targetId()), Json.object());
        return RUN_CONDITIONS.entrySet().stream()
                .filter(condition -> Stream.of(one, other)
                                .map(run -> run.at(condition.getKey()))
                                .filter(JsonNode::isValueNode)
                                .map(JsonNode::asString)
                                .distinct()
                                .count()
                        > 1)
                .map(Map.Entry::getValue)
                .findFirst();
    }

    private static Change described(Pairing pair) {
        Measured.Group shown = pair.shown();
        Optional<Measured.Group> before = Optional.ofNullable(pair.baseline());
        Optional<Measured.Group> after = Optional.ofNullable(pair.candidate());
        String baselineTarget = before.map(Measured.Group::targetId).orElse("");
        ObjectNode fields = fields(shown.caseId(), shown.targetId(), shown.comparisonKey(), shown.fields())
                .put("baseline_target_id", baselineTarget)
                .put(
                        "baseline_samples",
                        before.map(group -> group.values().rows()).orElse(0))
                .put(
                        "candidate_samples",
                        after.map(group -> group.values().rows()).orElse(0));
        return new Change(
                shown.caseId(),
                baselineTarget,
                after.map(Measured.Group::targetId).orElse(""),
                fields,
                Change.Status.MISSING,
                "",
                null);
    }

    private static ObjectNode fields(String caseId, String targetId, String comparisonKey, JsonNode observation) {
        return Json.object()
                .put("case_id", caseId)
                .put("target_id", targetId)
                .put("comparison_key", comparisonKey)
                .put("metric", Json.text(observation, "metric"))
                .put("measurement_definition", Json.text(observation, "measurement_definition"))
                .put("unit", Json.text(observation, "unit"))
                .put("baseline_samples", 0)
                .put("candidate_samples", 0);
    }

    /// A feature that was due and that neither side measured must not slip through the gate.
    private Stream<Change> neverMeasured() {
        Set<String> seen = Stream.of(baseline, candidate)
                .flatMap(bundle -> bundle.groups().stream())
                .map(Measured.Group::caseId)
                .collect(Collectors.toCollection(HashSet::new));
        var missing = new ArrayList<Change>();
        candidate
                .plan()
                .ifPresent(plan -> plan.runs().forEach(run -> {
                    String caseId = plan.caseId(run);
                    if (seen.add(caseId)) {
                        JsonNode fields = fields(caseId, run.label(), run.comparisonKey(), Json.object());
                        missing.add(new Change(
                                caseId,
                                "",
                                run.label(),
                                fields,
                                Change.Status.MISSING,
                                "the feature was planned, and neither bundle measured it",
                                null));
                    }
                }));
        return missing.stream();
    }

    public List<Change> changes() {
        return changes;
    }

    public List<String> warnings() {
        return List.copyOf(warnings);
    }

    public String environmentStatus() {
        return surroundings.status();
    }

    private boolean inputsPassed() {
        return baseline.passed() && candidate.passed();
    }

    public String verdict() {
        if (!inputsPassed()) {
            return "invalid_inputs";
        }
        return surroundings.comparable() ? limits.verdict(changes) : "incomparable";
    }

    public boolean passed() {
        return verdict().equals("qualified");
    }

    /// Why it has not passed, a sentence for each cause.
    public List<String> objections() {
        if (!inputsPassed()) {
            return List.of("The " + (baseline.passed() ? "candidate" : "baseline")
                    + " bundle is of a run that failed or did not finish.");
        }
        if (!surroundings.comparable()) {
            return List.of(
                    "The bundles cannot be compared: " + surroundings.warnings().getFirst() + ".");
        }
        if (limits.fractions().isEmpty()) {
            return List.of("There is no limit to check. Give one, such as --limit=julia.wall.time=0.05.");
        }
        return Stream.concat(limits.unmatched(changes).stream(), Changes.objections(changes, limits))
                .toList();
    }

    public JsonNode toJson() {
        return Json.object()
                .put("schema_version", "perfchecker-comparison/1")
                .put("baseline_run_id", baseline.runId())
                .put("candidate_run_id", candidate.runId())
                .put("inputs_passed", inputsPassed())
                .put("environment_status", environmentStatus())
                .put("passed", passed())
                .put("verdict", verdict())
                .set("warnings", Json.strings(warnings))
                .set("records", Json.array(changes, Change::toJson));
    }
}
