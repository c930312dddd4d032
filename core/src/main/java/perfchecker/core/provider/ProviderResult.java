package perfchecker.core.provider;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import perfchecker.core.bundle.Bundle;
import perfchecker.core.bundle.Provenance;
import perfchecker.core.bundle.Series;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Field;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// A `perfchecker-provider-result/1` document, checked and turned into a bundle.
public final class ProviderResult {
    public static final String SCHEMA = "perfchecker-provider-result/1";

    private static final String UUID_FORM = "\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}";

    /// Timestamps and file times may be cut to whole seconds, or to two.
    private static final Duration CLOCK_SLACK = Duration.ofSeconds(2);

    private final Provider provider;
    private final Field payload;
    private final String caseId;
    private final ObjectNode shared;

    private ProviderResult(Provider provider, Field payload) {
        this.provider = provider;
        this.payload = payload;
        this.caseId = payload.get("case_id").textOr(provider.caseId());
        this.shared =
                Json.object().put("run_id", id(payload.get("run_id"))).put("attempt_id", id(payload.get("attempt_id")));
    }

    /// Fails on a result that is invalid, or older than the launch of its program.
    ///
    /// @param errorOutput what the program printed there, which becomes a warning
    public static Bundle toBundle(Provider provider, Field payload, Instant launched, String errorOutput) {
        payload.get("schema_version").requireEqual(SCHEMA);

        var result = new ProviderResult(provider, payload);
        result.requireFresh(launched);
        List<JsonNode> diagnostics = new ArrayList<>(payload.get("diagnostics").items().stream()
                .map(result::diagnostic)
                .toList());
        if (!errorOutput.isBlank()) {
            diagnostics.add(result.ownDiagnostic("provider.stderr", "warning", errorOutput));
        }
        return result.bundle(diagnostics);
    }

    /// The bundle of a program that gave no result. It has no observations.
    public static Bundle ofFailure(Provider provider, Instant launched, String cause) {
        JsonNode payload = Json.object().put("started_at", Provenance.timestamp(launched));
        var result = new ProviderResult(provider, Field.document("", payload));
        return result.bundle(List.of(result.ownDiagnostic("provider.failed", "error", cause)));
    }

    public static boolean predates(Instant time, Instant launched) {
        return time.isBefore(launched.minus(CLOCK_SLACK));
    }

    private static String id(Field given) {
        return given.isAbsent() ? UUID.randomUUID().toString() : given.matching(UUID_FORM, "be a UUID");
    }

    private void requireFresh(Instant launched) {
        Field evidence = payload.get("evidence");
        evidence.require(
                evidence.textOr("fresh").equals("fresh"), "be \"fresh\", since a stale result is not archived");
        Optional<Instant> start = time(payload.get("started_at"));
        Optional<Instant> end = time(payload.get("finished_at"));
        String rule = "not be before the provider was started, at " + Provenance.timestamp(launched)
                + " UTC, since a stale result is not archived";
        start.ifPresent(time -> payload.get("started_at").require(!predates(time, launched), rule));
        end.ifPresent(time -> payload.get("finished_at")
                .require(!predates(time, launched), rule)
                .require(!time.isBefore(start.orElse(time)), "not be before `started_at`"));
    }

    /// A timestamp without a zone is in UTC.
    private static Optional<Instant> time(Field field) {
        if (field.isAbsent() || "".equals(field.node().stringValue(null))) {
            return Optional.empty();
        }
        try {
            return Optional.of(
                    DateTimeFormatter.ISO_DATE_TIME.withZone(ZoneOffset.UTC).parse(field.text(), Instant::from));
        } catch (DateTimeParseException _) {
            field.require(false, "be a time such as 2026-01-31T09:05:07Z");
            return Optional.empty();
        }
    }

    private Bundle bundle(List<JsonNode> diagnostics) {
        var observations = new ProviderObservations(payload.get("measurement_definitions"));
        payload.get("observations").items().forEach(item -> observations.add(item, record("observation", item)));
        Field stated = payload.get("state");
        String state = stated.isAbsent() ? "complete" : stated.oneOf("complete", "partial", "failed");
        if (diagnostics.stream()
                .anyMatch(record -> Json.text(record, "severity").equals("error"))) {
            state = "failed";
        }
        List<Series> series = observations.series();
        payload.get("observations")
                .require(!state.equals("complete") || !series.isEmpty(), "hold a value for the result to be complete");
        return new Bundle(manifest(state), copyOf("measurement_definitions"), series, diagnostics, copyOf("artifacts"));
    }

    private JsonNode manifest(String state) {
        ObjectNode runtime = payload.get("runtime").objectCopy();
        String language = payload.get("runtime").get("language").textOr("unknown");
        Field reuseKey = payload.get("reuse_key");
        return shared.deepCopy()
                .put("schema_version", Bundle.SCHEMA)
                .put("suite", payload.get("suite").textOr(Provider.USUAL_CASE))
                .put("case_id", caseId)
                .put("state", state)
                .put("evidence", "fresh")
                .put(
                        "reuse_key",
                        reuseKey.isAbsent()
                                ? CanonicalJson.digest(payload.node())
                                : reuseKey.matching("[0-9a-f]{64}", "be a SHA-256 in lowercase hex"))
                .put(
                        "started_at",
                        time(payload.get("started_at"))
                                .map(Provenance::timestamp)
                                .orElse(""))
                .put(
                        "finished_at",
                        time(payload.get("finished_at"))
                                .map(Provenance::timestamp)
                                .orElse(""))
                .set("runtime", runtime.put("language", language))
                .set("environment", payload.get("environment").objectCopy())
                .set("collector_capabilities", texts("collector_capabilities"))
                .set("warnings", texts("warnings"))
                .set("provider", provider.toJson(language));
    }

    private JsonNode copyOf(String list) {
        return Json.array(payload.get(list).items(), Field::node);
    }

    private JsonNode texts(String list) {
        return Json.strings(payload.get(list).items().stream().map(Field::text).toList());
    }

    private ObjectNode record(String type, Field item) {
        return item.requireObject()
                .objectCopy()
                .put("record_type", type)
                .put("case_id", item.get("case_id").textOr(caseId))
                .put(
                        "target_id",
                        item.get("target_id").textOr(payload.get("target_id").textOr(caseId)))
                .setAll(shared);
    }

    /// A misspelt severity would let an error pass.
    private JsonNode diagnostic(Field item) {
        if (!item.get("severity").isAbsent()) {
            item.get("severity").oneOf("debug", "info", "warning", "error");
        }
        return record("diagnostic", item);
    }

    private JsonNode ownDiagnostic(String rule, String severity, String message) {
        return shared.deepCopy()
                .put("record_type", "diagnostic")
                .put("case_id", caseId)
                .put("rule_id", rule)
                .put("severity", severity)
                .put("message", message)
                .put("fingerprint", CanonicalJson.digest(Json.strings(List.of(provider.caseId(), message))))
                .set("evidence", Json.object());
    }
}
