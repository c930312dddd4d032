package perfchecker.core.investigation;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perfchecker.core.UserError;
import perfchecker.core.advice.Advice;
import perfchecker.core.diagnosis.Analysis;
import perfchecker.core.diagnosis.Readings;
import perfchecker.core.json.Json;
import perfchecker.core.report.Phrases;
import perfchecker.core.report.Report;
import perfchecker.core.report.Table;
import tools.jackson.databind.JsonNode;

/// The report of `investigate`.
///
/// @param runs the `runs` of a catalog's report, a JSON array
/// @param firstUsefulAdvice null until a recommendation is about the code
public record Investigation(
        Ending ending,
        List<Executed> executed,
        List<Unexecuted> unexecuted,
        JsonNode runs,
        List<Analysis> analyses,
        Advice advice,
        List<JsonNode> decisions,
        Budget budget,
        Duration elapsed,
        @Nullable Duration firstUsefulAdvice)
        implements Report {
    public static final String SCHEMA = "perfchecker-investigation/1";

    public enum Ending {
        COMPLETE,
        BUDGET_EXHAUSTED,
        ADVISOR_STOPPED,
        CANCELLED
    }

    public record Executed(Experiment experiment, boolean complete, Duration elapsed) {}

    public record Unexecuted(Experiment experiment, String reason) {}

    /// The time includes starting Julia.
    public record Budget(int experiments, Duration time) {
        public static final Budget USUAL = new Budget(4, Duration.ofMinutes(5));

        public Budget {
            if (experiments < 1 || experiments > 100) {
                throw new UserError("The number of experiments must be from 1 to 100, not " + experiments + ".");
            }
            if (!time.isPositive() || time.compareTo(Duration.ofDays(1)) > 0) {
                throw new UserError("The time budget must be above 0 and at most 86400 seconds.");
            }
        }
    }

    /// Whether anything was learnt. An advisor may also stop before the first experiment.
    public boolean succeeded() {
        return executed.isEmpty()
                ? ending == Ending.ADVISOR_STOPPED
                : executed.stream().anyMatch(Executed::complete);
    }

    @Override
    public String name() {
        return "investigation";
    }

    @Override
    public JsonNode toJson() {
        return Json.object()
                .put("schema_version", SCHEMA)
                .put("status", Json.key(ending))
                .put("authority", "advisory_only")
                .put("code_modified", false)
                .put("performance", "not_compared")
                .put("elapsed_seconds", seconds(elapsed))
                .put("first_useful_advice_seconds", firstUsefulAdvice == null ? null : seconds(firstUsefulAdvice))
                .set(
                        "limits",
                        Json.object()
                                .put("max_experiments", budget.experiments)
                                .put("budget_seconds", seconds(budget.time)))
                .set(
                        "experiments",
                        Json.array(
                                executed,
                                one -> one.experiment
                                        .toJson()
                                        .put("status", one.complete ? "complete" : "incomplete")
                                        .put("elapsed_seconds", seconds(one.elapsed))))
                .set(
                        "unexecuted",
                        Json.array(unexecuted, one -> one.experiment.toJson().put("reason", one.reason)))
                .set("runs", runs)
                .set("records", Json.array(analyses, Analysis::toJson))
                .set("advice", advice.toJson())
                .set("decisions", Json.array().addAll(decisions));
    }

    private static double seconds(Duration duration) {
        return duration.toMillis() / 1000.0;
    }

    /// The executed and unexecuted experiments of a report, which may be a saved one.
    public static Table experimentsTable(JsonNode report) {
        return Table.of(Stream.concat(
                                report.path("experiments").valueStream(),
                                report.path("unexecuted").valueStream())
                        .toList())
                .text("Experiment", row -> Json.text(row, "purpose"))
                .text("Status", row -> row.path("status").stringValue("not executed"))
                .number(
                        "Time",
                        row -> row.has("elapsed_seconds")
                                ? Readings.time(row.path("elapsed_seconds").doubleValue(0))
                                : Table.ABSENT)
                .text("Reason", row -> Json.text(row, "reason"))
                .build();
    }

    @Override
    public String toMarkdown() {
        return "# Investigation\n\nStatus: " + Json.key(ending).replace('_', ' ') + ", after "
                + Phrases.duration(elapsed) + ".\n\n"
                + experimentsTable(toJson()).toMarkdown() + "\n"
                + advice.toMarkdown().replaceAll("(?m)^#", "##");
    }
}
