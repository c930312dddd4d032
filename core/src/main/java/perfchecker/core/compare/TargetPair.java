package perfchecker.core.compare;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perfchecker.core.suite.LabelOrder;
import perfchecker.core.suite.Policy;
import perfchecker.core.suite.TargetKind;

/// A reference and the target that is compared with it.
///
/// @param policy null for a default pair
record TargetPair(
        String relation,
        List<String> baselines,
        String candidate,
        @Nullable Policy policy) {
    /// A target, by its label and the key of its kind.
    record Place(String label, String kind) {}

    static Stream<TargetPair> of(Policy policy) {
        String relation =
                policy.baselines().size() == 1 ? "candidate-vs-exact-reference" : "candidate-vs-reference-group";
        return policy.candidates().stream()
                .map(candidate -> new TargetPair(relation, policy.baselines(), candidate, policy));
    }

    /// Without a release, the reference is the Git target that was declared first, whatever its name.
    ///
    /// @param declared in the order of the plan
    static Stream<TargetPair> byDefault(List<Place> declared) {
        List<Place> sorted = declared.stream()
                .sorted(LabelOrder.inFiles(Place::label, Place::kind))
                .toList();
        List<String> releases = labels(sorted, TargetKind.RELEASE.key()::equals);
        List<String> others = labels(sorted, kind -> !kind.equals(TargetKind.RELEASE.key()));
        if (!releases.isEmpty()) {
            return Stream.concat(
                    IntStream.range(1, releases.size())
                            .mapToObj(index -> pair("adjacent-release", releases.get(index - 1), releases.get(index))),
                    others.stream().map(label -> pair("dev-vs-latest-release", releases.getLast(), label)));
        }
        return Stream.concat(labels(declared, TargetKind.CANDIDATE.key()::equals).stream(), others.stream())
                .limit(1)
                .flatMap(reference -> others.stream()
                        .filter(label -> !label.equals(reference))
                        .map(label -> pair("candidate-vs-reference", reference, label)));
    }

    private static List<String> labels(List<Place> places, Predicate<String> ofKind) {
        return places.stream()
                .filter(place -> ofKind.test(place.kind))
                .map(Place::label)
                .toList();
    }

    private static TargetPair pair(String relation, String baseline, String candidate) {
        return new TargetPair(relation, List.of(baseline), candidate, null);
    }

    String referenceLabel() {
        return policy == null || baselines.size() == 1 ? baselines.getFirst() : policy.id() + baselines;
    }

    /// One level for all the baselines.
    Change.Level reference(List<Distribution> members, Statistic statistic) {
        Statistic aggregation = policy == null ? Statistic.MEDIAN : policy.aggregation();
        ToDoubleFunction<Statistic> across = each -> Distribution.ofSamples(
                        members.stream().mapToDouble(member -> member.get(each)).toArray())
                .get(aggregation);
        return new Change.Level(across.applyAsDouble(statistic), across.applyAsDouble(Statistic.MEDIAN));
    }
}
