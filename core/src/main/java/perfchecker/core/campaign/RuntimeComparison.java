package perfchecker.core.campaign;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perfchecker.core.compare.BundleComparison;
import perfchecker.core.compare.Limits;
import perfchecker.core.compare.Measured;
import perfchecker.core.json.Json;
import perfchecker.core.judge.Judgement;
import perfchecker.core.judge.Outcome;
import perfchecker.core.report.JudgementJson;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// A candidate Julia against the baseline.
///
/// @param status `qualified`, `unavailable`, or another verdict of a comparison
/// @param paired null if one of the two did not run the suite, as is `samples`
/// @param samples the comparison of the two saved bundles
public record RuntimeComparison(
        RuntimeRun candidate,
        String status,
        String reason,
        @Nullable Paired paired,
        @Nullable BundleComparison samples) {
    private static final String QUALIFIED = "qualified";

    public static RuntimeComparison unavailable(RuntimeRun candidate, String reason) {
        return new RuntimeComparison(candidate, "unavailable", reason, null, null);
    }

    /// Limits are the user's own policy, so where there are any they decide.
    public static RuntimeComparison of(
            RuntimeRun candidate, Paired paired, Measured before, Measured after, Limits limits) {
        var samples = new BundleComparison(before, onMachineOf(before, after), limits);
        Judgement judgement = paired.saved().judgement();
        String headline = Outcome.headline(judgement) + ".";
        if (!limits.fractions().isEmpty()) {
            String reason = samples.passed() ? "Every limit is met." : String.join("\n", samples.objections());
            return new RuntimeComparison(
                    candidate, samples.verdict(), reason + "\nIn pairs: " + headline, paired, samples);
        }
        String status = switch (Outcome.of(judgement)) {
            case PASSED -> QUALIFIED;
            case REGRESSED -> "regressed";
            case INCONCLUSIVE, CANCELLED -> "inconclusive";
        };
        return new RuntimeComparison(candidate, status, headline, paired, samples);
    }

    /// Both ran on one machine, but two versions of LLVM may call its processor by different names.
    private static Measured onMachineOf(Measured other, Measured run) {
        ObjectNode manifest = run.manifest().deepCopy().asObject();
        Stream.of("hardware", "hardware_ids")
                .forEach(name -> manifest.withObjectProperty("environment")
                        .set(name, other.manifest().path("environment").get(name)));
        return new Measured(manifest, run.passed(), run.definitions(), run.groups(), run.diagnostics(), run.profiles());
    }

    public boolean passed() {
        return status.equals(QUALIFIED);
    }

    private ObjectNode ids() {
        return Json.object()
                .put("baseline_runtime_id", RuntimeRun.BASELINE)
                .put("candidate_runtime_id", candidate.id());
    }

    JsonNode toJson() {
        ObjectNode document = ids().put("schema_version", "perfchecker-runtime-comparison/1")
                .put("status", status)
                .put("passed", passed())
                .put("reason", reason)
                .set("comparison", samples == null ? null : samples.toJson());
        if (paired != null) {
            byte[] judgement = JudgementJson.write(paired.saved().judgement()).getBytes(UTF_8);
            document.put("paired_reports", paired.saved().folder().toString())
                    .set("paired", Json.parse(judgement, "The judgement"))
                    .set("frames", Json.array(paired.ranked(), Gain::toJson));
        }
        return document;
    }

    JsonNode investigation() {
        List<Gain> lines = paired == null ? List.of() : paired.ranked();
        Optional<Gain> obvious = lines.stream().findFirst().filter(Gain::pointsAtJulia);
        ObjectNode document = ids().set("frames", Json.array(lines, Gain::toJson))
                .set("obvious_candidate", obvious.map(Gain::toJson).orElse(null));
        if (paired == null) {
            return document.put("status", "unavailable").put("reason", reason);
        } else if (lines.isEmpty()) {
            return document.put("status", "no_source_evidence")
                    .put("reason", "No case got worse, or no line of one grew by more than the noise of profiling.");
        }
        return document.put("status", "ranked")
                .put(
                        "reason",
                        obvious.isPresent()
                                ? "Most of the gain is in Julia's own code, called from the first line."
                                : "No single call into Julia's own code holds most of the gain.");
    }
}
