package perfchecker.core.compare;

import org.jspecify.annotations.Nullable;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// One record of a comparison: a metric of one subject, on two targets.
///
/// @param fields the record's descriptive fields
/// @param values null where the two were not compared
public record Change(
        String subject,
        String baseline,
        String candidate,
        JsonNode fields,
        Status status,
        String reason,
        @Nullable Values values) {
    public enum Status {
        MISSING,
        INCOMPARABLE,
        INSUFFICIENT_SAMPLES,
        /// Compared, without a limit.
        DIAGNOSTIC,
        PASS,
        REGRESSION
    }

    /// One side's chosen statistic, and its median.
    public record Level(double value, double median) {
        static Level of(Distribution distribution, Statistic statistic) {
            return new Level(distribution.get(statistic), distribution.get(Statistic.MEDIAN));
        }
    }

    public record Values(
            Statistic statistic,
            Level baseline,
            Level candidate,
            @Nullable Double limit) {
        /// Null against zero, of which no percentage exists.
        public @Nullable Double relativeDelta() {
            return baseline.value == 0 ? null : (candidate.value - baseline.value) / Math.abs(baseline.value);
        }
    }

    public String metric() {
        return Json.text(fields, "metric");
    }

    public Quantity quantity() {
        return new Quantity(metric(), Json.text(fields, "unit"));
    }

    Change with(Status ending, String because, @Nullable Values compared) {
        return new Change(subject, baseline, candidate, fields, ending, because, compared);
    }

    /// With the outcome of the limit test.
    Change tested(Values compared, JsonNode definition) {
        Double limit = compared.limit;
        if (limit == null) {
            return with(Status.DIAGNOSTIC, "no CI policy configured for this metric", compared);
        }
        double worse = Json.text(definition, "preference").equals("higher") ? -1 : 1;
        Double delta = compared.relativeDelta();
        if (delta != null) {
            return worse * delta > limit
                    ? with(Status.REGRESSION, "relative limit exceeded", compared)
                    : with(Status.PASS, "within policy", compared);
        }
        if (worse * compared.candidate.value <= 0) {
            return with(Status.PASS, "candidate preserved or improved a zero baseline", compared);
        }
        // Whether a collection falls within the samples is chance, whereas a first allocation is a change.
        return metric().startsWith("julia.gc.")
                ? with(Status.DIAGNOSTIC, "the baseline met no collection, so no relative limit applies", compared)
                : with(Status.REGRESSION, "candidate moved against policy from a zero baseline", compared);
    }

    public ObjectNode toJson() {
        ObjectNode record =
                fields.deepCopy().asObject().put("status", Json.key(status)).put("reason", reason);
        if (values == null) {
            return record;
        }
        return record.put("sample_statistic", values.statistic.key())
                .put("sample_statistic_definition", values.statistic.definition())
                .put("baseline_median", values.baseline.median)
                .put("candidate_median", values.candidate.median)
                .put("baseline_value", values.baseline.value)
                .put("candidate_value", values.candidate.value)
                .put("absolute_delta", values.candidate.value - values.baseline.value)
                .put("relative_delta", values.relativeDelta())
                .put("relative_limit", values.limit);
    }
}
