package perfchecker.core.report;

import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.function.Function;
import perfchecker.core.UserError;
import perfchecker.core.cases.CaseId;
import perfchecker.core.cases.Collector;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import perfchecker.core.judge.JudgedRevision;
import perfchecker.core.judge.Judgement;
import perfchecker.core.judge.Outcome;
import perfchecker.core.judge.Row;
import perfchecker.core.judge.Shard;
import perfchecker.core.judge.Side;
import perfchecker.core.judge.Verdict;
import perfchecker.core.measure.Correctness;
import perfchecker.core.measure.Metric;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// A judgement as `judgement.json`, and back.
public final class JudgementJson {
    public static final String SCHEMA = "perfchecker-judgement/1";

    private JudgementJson() {}

    /// One canonical line, with its line feed.
    public static String write(Judgement judgement) {
        Outcome outcome = Outcome.of(judgement);
        Shard shard = judgement.shard();
        JsonNode document = Json.object()
                .put("schema_version", SCHEMA)
                .put("package", judgement.packageName())
                .put("outcome", Json.key(outcome))
                .put("exit_code", outcome.exitCode())
                .put("headline", Outcome.headline(judgement))
                .put("tolerance", judgement.tolerance())
                .put("julia_version", judgement.juliaVersion())
                .put("started_at", judgement.startedAt().toString())
                .put("elapsed_seconds", judgement.elapsed().toMillis() / 1000.0)
                .put("cancelled", judgement.cancelled())
                .set("baseline", toJson(judgement.baseline()))
                .set("candidate", toJson(judgement.candidate()))
                .set("shard", Json.object().put("index", shard.index()).put("count", shard.count()))
                .set("notes", Json.strings(judgement.notes()))
                .set("cases", Json.array(judgement.rows(), JudgementJson::toJson));
        return CanonicalJson.write(document) + "\n";
    }

    public static Judgement read(Path file) {
        JsonNode document = Json.read(file);
        if (!document.path("schema_version").stringValue("").equals(SCHEMA)) {
            throw new UserError(file + " is not a " + SCHEMA + " document.");
        }
        try {
            return toJudgement(document);
        } catch (JacksonException e) {
            throw new UserError(file + " is damaged: " + e.getOriginalMessage(), e);
        } catch (IllegalArgumentException | DateTimeException e) {
            throw new UserError(file + " is damaged: " + e.getMessage(), e);
        }
    }

    private static JsonNode toJson(JudgedRevision revision) {
        return Json.object()
                .put("label", revision.label())
                .put("commit", revision.commit())
                .put("subject", revision.subject())
                .put("work_tree", revision.workTree())
                .put("dirty", revision.dirty())
                .put("reason", revision.reason());
    }

    private static JsonNode toJson(Row row) {
        Side failedSide = row.failedSide();
        ObjectNode entry = Json.object()
                .put("id", row.id().id())
                .put("implementation", row.id().implementation())
                .put("metric", row.metric().key())
                .put("verdict", Json.key(row.verdict()))
                .put("correctness", Json.key(row.correctness()))
                .put("collector", row.collector().key())
                .put("failed_side", failedSide == null ? null : Json.key(failedSide))
                .put("source", row.source())
                .set("notes", Json.strings(row.notes()));
        return entry.setAll(EstimateJson.members(row.estimate()));
    }

    private static Judgement toJudgement(JsonNode document) {
        JsonNode shard = document.required("shard");
        return new Judgement(
                text(document, "package"),
                toRevision(document.required("baseline")),
                toRevision(document.required("candidate")),
                document.required("tolerance").doubleValue(),
                new Shard(
                        shard.required("index").intValue(),
                        shard.required("count").intValue()),
                text(document, "julia_version"),
                Instant.parse(text(document, "started_at")),
                Duration.ofMillis(
                        Math.round(document.required("elapsed_seconds").doubleValue() * 1000)),
                document.required("cancelled").booleanValue(),
                Json.toStrings(document.required("notes")),
                document.required("cases")
                        .valueStream()
                        .map(JudgementJson::toRow)
                        .toList());
    }

    private static JudgedRevision toRevision(JsonNode revision) {
        return new JudgedRevision(
                text(revision, "label"),
                text(revision, "commit"),
                text(revision, "subject"),
                revision.required("work_tree").booleanValue(),
                revision.required("dirty").booleanValue(),
                text(revision, "reason"));
    }

    private static Row toRow(JsonNode entry) {
        JsonNode failedSide = entry.required("failed_side");
        return new Row(
                new CaseId(text(entry, "id"), text(entry, "implementation")),
                constant(Metric.values(), Metric::key, entry.required("metric")),
                constant(Verdict.values(), Json::key, entry.required("verdict")),
                constant(Correctness.values(), Json::key, entry.required("correctness")),
                constant(Collector.values(), Collector::key, entry.required("collector")),
                EstimateJson.read(entry),
                failedSide.isNull() ? null : constant(Side.values(), Json::key, failedSide),
                Json.toStrings(entry.required("notes")),
                entry.required("source").stringValueOpt().orElse(null));
    }

    /// Jackson takes `null` for text.
    private static String text(JsonNode object, String field) {
        return object.required(field)
                .stringValueOpt()
                .orElseThrow(() -> new IllegalArgumentException("`" + field + "` must be text."));
    }

    private static <T> T constant(T[] constants, Function<T, String> key, JsonNode name) {
        return Arrays.stream(constants)
                .filter(constant -> key.apply(constant).equals(name.stringValue()))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("the value " + name + " is not known."));
    }
}
