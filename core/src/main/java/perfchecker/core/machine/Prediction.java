package perfchecker.core.machine;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import perfchecker.core.compare.Distribution;
import perfchecker.core.compare.Statistic;
import perfchecker.core.json.Field;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/// The time that a workload would take on a machine that never ran it, from the machines that did.
public final class Prediction {
    public static final String SCHEMA = "perfchecker-machine-estimate/1";
    public static final String CAUTION =
            "This is a prediction, not a measurement. Its range is the spread of the donor machines, not a confidence interval. Do not gate on it.";

    public static final String TOO_FEW_DONORS =
            "There is no prediction: fewer than two reference machines were usable.";

    private static final List<String> CONTEXT =
            List.of("suite_revision", "environment", "measurement", "unit", "resource_policy");
    private static final int FEWEST_CALIBRATIONS = 3;
    private static final double LARGEST_LOG_ERROR = 0.25;
    private static final int FEWEST_DONORS = 2;
    private static final int MOST_DONORS = 3;

    private final MachineRecord target;
    private final String workload;
    private final List<Donor> usable = new ArrayList<>();
    private final ArrayNode rejected = Json.array();

    /// A machine whose time, scaled, stands for the target's.
    ///
    /// @param logError how badly the other calibrations predict any one of them
    private record Donor(
            MachineProfile machine,
            double estimate,
            double scale,
            double logError,
            double distance,
            List<String> calibrations) {
        JsonNode toJson() {
            return Json.object()
                    .put("machine", machine.label())
                    .put("spec_id", machine.specId())
                    .put("estimate", estimate)
                    .put("scale", scale)
                    .put("log_error", logError)
                    .put("distance", distance)
                    .set("calibrations", Json.strings(calibrations));
        }
    }

    /// Reads `{target, references, workload}`.
    public Prediction(Field request) {

        target = MachineRecord.read(request.get("target"));
        CONTEXT.stream()
                .map(request.get("target").get("context")::get)
                .forEach(part -> part.require(!part.isAbsent() && !isEmpty(part.node()), "say something"));
        workload = request.get("workload").text();
        request.get("workload")
                .require(
                        !target.calibration().containsKey(workload),
                        "not be among the target's calibrations, which are measured already");
        var labels = new HashSet<String>();
        Field references = request.get("references");
        for (Field item :
                references.require(references.node().isArray(), "be a list").items()) {
            MachineRecord reference = MachineRecord.read(item);
            item.get("machine")
                    .get("label")
                    .require(labels.add(reference.machine().label()), "be unique among the references");
            mismatch(reference).ifPresentOrElse(reason -> reject(reference, reason), () -> weigh(reference));
        }
    }

    private static boolean isEmpty(JsonNode value) {
        return value.isContainer()
                ? value.isEmpty()
                : value.stringValueOpt().filter(String::isBlank).isPresent();
    }

    private Optional<String> mismatch(MachineRecord reference) {
        if (reference.machine().label().equals(target.machine().label())) {
            return Optional.of("it has the target's label");
        } else if (!reference.context().equals(target.context())) {
            return Optional.of("its context differs");
        } else if (!reference.machine().sharesPlatformWith(target.machine())) {
            return Optional.of("its architecture, system or word size differs");
        } else if (!reference.measurements().containsKey(workload)) {
            return Optional.of("it has not measured the workload");
        } else if (shared(reference).size() < FEWEST_CALIBRATIONS) {
            return Optional.of("it shares fewer than " + FEWEST_CALIBRATIONS + " calibrations with the target");
        }
        return Optional.empty();
    }

    private List<String> shared(MachineRecord reference) {
        return target.calibration().keySet().stream()
                .filter(reference.calibration()::containsKey)
                .toList();
    }

    private void weigh(MachineRecord reference) {
        List<String> names = shared(reference);
        double[] ratios = names.stream()
                .mapToDouble(name -> Math.log(
                                requireNonNull(target.calibration().get(name)))
                        - Math.log(requireNonNull(reference.calibration().get(name))))
                .toArray();
        double error = IntStream.range(0, ratios.length)
                .mapToDouble(left -> Math.abs(ratios[left]
                        - median(IntStream.range(0, ratios.length)
                                .filter(index -> index != left)
                                .mapToDouble(index -> ratios[index]))))
                .max()
                .orElseThrow();
        double scale = Math.exp(median(Arrays.stream(ratios)));
        double estimate = scale * requireNonNull(reference.measurements().get(workload));
        if (error > LARGEST_LOG_ERROR) {
            reject(reference, "its calibrations disagree about its speed").put("log_error", error);
        } else if (!Double.isFinite(2 * estimate)) {
            reject(reference, "its scaled time is out of range");
        } else {
            usable.add(new Donor(
                    reference.machine(),
                    estimate,
                    scale,
                    error,
                    target.machine().distanceTo(reference.machine()),
                    names));
        }
    }

    private ObjectNode reject(MachineRecord reference, String reason) {
        return rejected.addObject().put("machine", reference.machine().label()).put("reason", reason);
    }

    private static double median(DoubleStream values) {
        return Distribution.ofSamples(values.toArray()).get(Statistic.MEDIAN);
    }

    public boolean isEstimated() {
        return usable.size() >= FEWEST_DONORS;
    }

    public JsonNode toJson() {
        List<Donor> donors = usable.stream()
                .sorted(Comparator.comparingDouble(Donor::logError)
                        .thenComparingDouble(Donor::distance)
                        .thenComparing(donor -> donor.machine.label()))
                .limit(MOST_DONORS)
                .toList();
        ObjectNode document = Json.object()
                .put("schema_version", SCHEMA)
                .put("status", isEstimated() ? "estimated" : "insufficient_evidence")
                .put("workload", workload)
                .put("target_machine", target.machine().label())
                .put("authority", "prediction_not_measurement")
                .put("ci_gate_eligible", false)
                .put("external_validation", "not_performed")
                .put("interval_kind", "donor_spread_with_calibration_error_not_confidence_interval")
                .set("context", target.context())
                .set("donors", Json.array(donors, Donor::toJson))
                .set("rejected", rejected);
        if (!isEstimated()) {
            return document.putNull("estimate").putNull("lower").putNull("upper");
        }
        DoubleSummaryStatistics range = donors.stream()
                .flatMapToDouble(donor ->
                        DoubleStream.of(-donor.logError, donor.logError).map(error -> donor.estimate * Math.exp(error)))
                .summaryStatistics();
        return document.put("estimate", median(donors.stream().mapToDouble(Donor::estimate)))
                .put("lower", range.getMin())
                .put("upper", range.getMax());
    }
}
