package perfchecker.core.compare;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import perfchecker.core.json.Json;
import perfchecker.core.suite.LabelOrder;
import perfchecker.core.suite.Plan;
import perfchecker.core.suite.PlannedRun;
import perfchecker.core.suite.Policy;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// The targets of one bundle, compared with each other.
public final class VersionComparison {
    private static final List<String> VALUE_FIELDS = List.of(
            "baseline_median",
            "candidate_median",
            "baseline_value",
            "candidate_value",
            "absolute_delta",
            "relative_delta",
            "relative_limit");

    private final Measured bundle;
    private final Limits limits;
    private final List<Policy> policies;
    private final List<RunAvailability> availability;
    private final Map<List<String>, List<RunAvailability>> byFeature;
    private final List<VersionSeries> series;
    private final List<String> warnings = new ArrayList<>();
    private final List<Change> changes;

    public VersionComparison(Measured bundle, Limits limits) {
        this.bundle = bundle;
        this.limits = limits;
        this.policies = bundle.plan().map(Plan::comparisons).orElse(List.of());
        this.availability = RunAvailability.of(bundle);
        this.byFeature = availability.stream()
                .collect(Collectors.groupingBy(
                        one -> List.of(one.run().packageName(), one.run().feature())));
        this.series = VersionSeries.of(bundle);
        this.changes = series.stream().flatMap(this::compare).toList();
        if (series.isEmpty()) {
            warnings.add("the bundle has no version series");
        }
        warnings.addAll(limits.unmatched(changes));
    }

    /// The planned runs of a series' feature, those of other variants too.
    List<RunAvailability> runsOf(VersionSeries one) {
        return byFeature.getOrDefault(List.of(one.packageName(), one.feature()), List.of());
    }

    private Stream<Change> compare(VersionSeries one) {
        JsonNode definition = bundle.definitions().get(one.definition());
        if (definition == null) {
            warnings.add("missing definition " + one.definition());
            return Stream.empty();
        }
        return pairs(one).map(pair -> compare(one, pair, definition));
    }

    /// Every policy that covers the series counts, and together they replace the default pairs.
    private Stream<TargetPair> pairs(VersionSeries one) {
        List<Policy> covering = policies.stream().filter(one::isCoveredBy).toList();
        if (!covering.isEmpty()) {
            return covering.stream().flatMap(TargetPair::of);
        }
        List<TargetPair.Place> expected = runsOf(one).stream()
                .filter(run -> run.isExpected() && run.run().comparisonKey().equals(one.baseKey()))
                .map(run -> new TargetPair.Place(run.run().label(), run.run().kind()))
                .toList();
        return TargetPair.byDefault(
                expected.isEmpty()
                        ? one.points().stream()
                                .map(point -> new TargetPair.Place(point.label(), point.kind()))
                                .toList()
                        : expected);
    }

    private Change compare(VersionSeries one, TargetPair pair, JsonNode definition) {
        Statistic statistic = limits.statisticFor(one.metric());
        List<Distribution> before = valuesAt(one, pair.baselines());
        List<Distribution> after = valuesAt(one, List.of(pair.candidate()));
        ObjectNode fields = one.fields()
                .put("relation", pair.relation())
                .put("baseline_version", pair.referenceLabel())
                .put("candidate_version", pair.candidate())
                .put(
                        "baseline_samples",
                        before.stream().mapToInt(Distribution::rows).sum())
                .put(
                        "candidate_samples",
                        after.stream().mapToInt(Distribution::rows).sum())
                .put("sample_statistic", statistic.key())
                .put("sample_statistic_definition", statistic.definition());
        VALUE_FIELDS.forEach(fields::putNull);
        var change = new Change(
                one.packageName() + "/" + one.feature(),
                pair.referenceLabel(),
                pair.candidate(),
                fields,
                Change.Status.MISSING,
                "",
                null);
        List<String> absent = Stream.concat(pair.baselines().stream(), Stream.of(pair.candidate()))
                .filter(label -> one.at(label).isEmpty())
                .toList();
        if (!absent.isEmpty()) {
            String reasons = absent.stream()
                    .map(label -> reasonFor(one, label))
                    .distinct()
                    .collect(Collectors.joining("; "));
            return change.with(
                    Change.Status.MISSING,
                    "missing observations for " + String.join(", ", absent) + ": " + reasons,
                    null);
        }
        if (pair.policy() != null) {
            fields.set("baseline_versions", Json.strings(pair.baselines()));
        }
        var values = new Change.Values(
                statistic,
                pair.reference(before, statistic),
                Change.Level.of(after.getFirst(), statistic),
                limits.fractions().get(one.metric()));
        return Stream.concat(before.stream(), after.stream()).allMatch(side -> side.hasAtLeast(limits.minSamples()))
                ? change.tested(values, definition)
                : change.with(
                        Change.Status.INSUFFICIENT_SAMPLES, "minimum sample count is " + limits.minSamples(), values);
    }

    private static List<Distribution> valuesAt(VersionSeries one, List<String> labels) {
        return labels.stream()
                .flatMap(label -> one.at(label).stream())
                .map(VersionSeries.Point::values)
                .toList();
    }

    /// Why a series has no point for a target.
    String reasonFor(VersionSeries one, String label) {
        return runsOf(one).stream()
                .filter(run -> run.run().label().equals(label))
                .map(run -> run.isObserved() ? "it was measured as " + run.run().comparisonKey() : run.reason())
                .findFirst()
                .orElse("the target was not planned");
    }

    public Measured bundle() {
        return bundle;
    }

    public List<VersionSeries> series() {
        return series;
    }

    public List<Change> changes() {
        return changes;
    }

    public List<RunAvailability> availability() {
        Comparator<PlannedRun> order = Comparator.comparing(PlannedRun::packageName)
                .thenComparing(PlannedRun::feature)
                .thenComparing(LabelOrder.inFiles(PlannedRun::label, PlannedRun::kind));
        return availability.stream()
                .sorted(Comparator.comparing(RunAvailability::run, order))
                .toList();
    }

    public String verdict() {
        return bundle.passed() ? limits.verdict(changes) : "invalid_input";
    }

    public boolean passed() {
        return verdict().equals("qualified");
    }

    /// A sentence for each limit that is broken or could not be checked.
    public List<String> objections() {
        return Stream.concat(limits.unmatched(changes).stream(), Changes.objections(changes, limits))
                .toList();
    }

    public JsonNode toJson() {
        return document("perfchecker-version-comparison/1")
                .put("input_passed", bundle.passed())
                .put("passed", passed())
                .put("verdict", verdict())
                .set("warnings", Json.strings(warnings))
                .set("records", Json.array(changes, Change::toJson));
    }

    public JsonNode seriesJson() {
        List<FeatureCurves> plotted = FeatureCurves.of(this).stream()
                .filter(FeatureCurves::isOfTimings)
                .toList();
        return document("perfchecker-version-series/1")
                .set("plots", Json.array(plotted, FeatureCurves::normalizedPlot));
    }

    private ObjectNode document(String schema) {
        return Json.object()
                .put("schema_version", schema)
                .put("run_id", bundle.runId())
                .set("availability", Json.array(availability(), RunAvailability::toJson))
                .set("series", Json.array(series, VersionSeries::toJson));
    }
}
