package perfchecker.core.suite;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import perfchecker.core.UserError;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// The runs of a suite, in the order of their execution.
public record Plan(String suite, String description, Profile profile, List<Policy> comparisons, List<PlannedRun> runs) {
    private static final String SCHEMA = "perfchecker-suite-plan/1";

    /// Empty if the document is no plan.
    public static Optional<Plan> read(JsonNode plan) {
        if (!Json.text(plan, "schema_version").equals(SCHEMA)) {
            return Optional.empty();
        }
        return Optional.of(new Plan(
                Json.text(plan, "suite"),
                Json.text(plan, "description"),
                Profile.named(Json.text(plan, "profile")),
                plan.path("comparisons").valueStream().map(Policy::read).toList(),
                plan.path("runs").valueStream().map(PlannedRun::read).toList()));
    }

    public ObjectNode toJson() {
        ObjectNode plan = Json.object()
                .put("schema_version", SCHEMA)
                .put("suite", suite)
                .put("description", description)
                .put("profile", profile.key())
                .set("comparisons", Json.array(comparisons, Policy::toJson))
                .set("runs", Json.array(runs, PlannedRun::document));
        return plan.put("plan_revision", CanonicalJson.digest(plan));
    }

    public String caseId(PlannedRun run) {
        return suite + "/" + run.packageId() + "/" + run.feature();
    }

    public Map<String, PlannedRun> byId() {
        return runs.stream().collect(Collectors.toMap(PlannedRun::id, run -> run, (first, _) -> first));
    }

    /// Only these runs, in this order.
    public Plan select(List<String> ids) {
        SuiteReader.requireUnique(ids, id -> id, "The selection repeats the run");
        Map<String, PlannedRun> known = byId();
        List<PlannedRun> selected = ids.stream()
                .map(id -> Optional.ofNullable(known.get(id))
                        .orElseThrow(() -> new UserError(
                                "The run \"%s\" is not in the plan for the profile %s. Use the profile and the targets that it was selected with."
                                        .formatted(id, profile.key()))))
                .toList();
        return new Plan(suite, description, profile, comparisons, selected);
    }
}
