package perfchecker.core.advisor;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import perfchecker.core.advice.Advice;
import perfchecker.core.advice.Recommendation;
import perfchecker.core.investigation.Investigation;
import perfchecker.core.json.Json;
import perfchecker.core.report.Report;
import perfchecker.core.report.Table;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// The report of `evaluate-advisors`.
public record Evaluation(List<Result> results) implements Report {
    public static final String NAME = "evaluation";

    private static final String SCOPE = "Scores compare sets of rule ids with those that each case expects. They do not"
            + " tell whether an explanation is true. A mode that failed has no score.";

    public enum Mode {
        DETERMINISTIC,
        MODEL_WRITER,
        BOUNDED_INVESTIGATOR
    }

    /// How one mode did on one case.
    ///
    /// @param selected null when the mode failed, which is no miss
    /// @param details the fields that depend on the mode
    public record Result(
            EvaluationCase subject,
            Mode mode,
            String status,
            @Nullable Set<String> selected,
            Duration elapsed,
            JsonNode details) {

        public static Result ofRules(EvaluationCase subject) {
            ObjectNode details = Json.object()
                    .put(
                            "first_useful_advice_seconds",
                            subject.advice().recommendations().isEmpty() ? null : Double.valueOf(0));
            return new Result(
                    subject,
                    Mode.DETERMINISTIC,
                    Json.key(Ending.COMPLETE),
                    rules(subject.advice(), _ -> true),
                    Duration.ZERO,
                    details);
        }

        /// The writer selects the rules that its cards cite.
        public static Result ofWriter(EvaluationCase subject, Narrative narrative) {
            List<String> cited = narrative.cards().cards().stream()
                    .map(Cards.Card::evidenceId)
                    .toList();
            Set<String> selected = rules(subject.advice(), one -> cited.contains(one.id()));
            ObjectNode details = Json.object()
                    .put("first_useful_advice_seconds", selected.isEmpty() ? null : seconds(narrative.elapsed()))
                    .set("narrative", narrative.toJson(subject.advice().toJson()));
            Ending ending = narrative.ending();
            return new Result(
                    subject,
                    Mode.MODEL_WRITER,
                    Json.key(ending),
                    ending.isSuccess() ? selected : null,
                    narrative.elapsed(),
                    details);
        }

        /// An investigation in which no choice came from the model has no score.
        /// One that never asked it, since nothing could run, has no result.
        public static Optional<Result> ofInvestigator(EvaluationCase subject, Investigation investigation) {
            if (investigation.decisions().isEmpty()) {
                return Optional.empty();
            }
            JsonNode report = investigation.toJson();
            List<String> requests = investigation.decisions().stream()
                    .map(decision -> Json.text(decision, "status"))
                    .toList();
            boolean answered = requests.contains(Json.key(Ending.COMPLETE));
            ObjectNode details = Json.object()
                    .put("extra_experiments", investigation.executed().size())
                    .set("first_useful_advice_seconds", report.path("first_useful_advice_seconds"))
                    .set("investigation", report);
            return Optional.of(new Result(
                    subject,
                    Mode.BOUNDED_INVESTIGATOR,
                    answered ? Json.key(investigation.ending()) : requests.getFirst(),
                    answered ? rules(investigation.advice(), _ -> true) : null,
                    investigation.elapsed(),
                    details));
        }

        private static Set<String> rules(Advice advice, Predicate<Recommendation> counts) {
            return advice.recommendations().stream()
                    .filter(counts)
                    .map(Recommendation::ruleId)
                    .collect(Collectors.toCollection(TreeSet::new));
        }

        private static Double seconds(Duration duration) {
            return duration.toNanos() / 1e9;
        }

        private JsonNode toJson() {
            Set<String> expected = subject.expectedRules();
            ObjectNode json = Json.object()
                    .put("case", subject.id())
                    .put("mode", Json.key(mode))
                    .put("status", status)
                    .put("elapsed_seconds", seconds(elapsed))
                    .put("extra_experiments", 0)
                    .put("prose_truth", "requires_human_review")
                    .put("monetary_cost", "not_measured")
                    .set("expected_rules", Json.strings(expected))
                    .set("selected_rules", Json.strings(selected == null ? Set.of() : selected))
                    .set("narrative", Json.object())
                    .set("investigation", Json.object())
                    .setAll(details.asObject());
            if (selected == null) {
                return json.putNull("true_positives").putNull("false_positives").putNull("false_negatives");
            }
            long hits = selected.stream().filter(expected::contains).count();
            return json.put("true_positives", hits)
                    .put("false_positives", selected.size() - hits)
                    .put("false_negatives", expected.size() - hits);
        }
    }

    public boolean isFullyScored() {
        return results.stream().allMatch(result -> result.selected != null);
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public JsonNode toJson() {
        return Json.object()
                .put("schema_version", "perfchecker-advisor-evaluation/1")
                .put("scope", SCOPE)
                .set("results", Json.array(results, Result::toJson));
    }

    @Override
    public String toMarkdown() {
        Table table = Table.of(results.stream().map(Result::toJson).toList())
                .text("Case", row -> Json.text(row, "case"))
                .text("Mode", row -> Json.text(row, "mode").replace('_', ' '))
                .text("Status", row -> Json.text(row, "status").replace('_', ' '))
                .number("Found", row -> score(row, "true_positives"))
                .number("Unexpected", row -> score(row, "false_positives"))
                .number("Missed", row -> score(row, "false_negatives"))
                .build();
        return "# Advisor evaluation\n\n" + SCOPE + "\n\n" + table.toMarkdown();
    }

    private static String score(JsonNode row, String field) {
        return row.path(field).isNull() ? Table.ABSENT : row.path(field).asString();
    }
}
