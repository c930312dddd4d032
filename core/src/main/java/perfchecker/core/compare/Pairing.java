package perfchecker.core.compare;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perfchecker.core.json.CanonicalJson;

/// A group of each bundle that stand for the same thing. One of them may be absent.
record Pairing(Measured.@Nullable Group baseline, Measured.@Nullable Group candidate) {
    /// The id of a scenario's definition ends in a digest that changes with every edit of its source.
    private static final Pattern SCENARIO_DIGEST = Pattern.compile("(?<=/shared-[a-z_]{1,20})/\\p{XDigit}{64}$");

    /// Targets pair by label, then as the development version whatever its number, then as the only ones left.
    static List<Pairing> between(Measured baseline, Measured candidate) {
        Map<String, List<Measured.Group>> before = bySubject(baseline);
        Map<String, List<Measured.Group>> after = bySubject(candidate);
        return Stream.concat(before.keySet().stream(), after.keySet().stream())
                .distinct()
                .flatMap(subject ->
                        ofTargets(before.getOrDefault(subject, List.of()), after.getOrDefault(subject, List.of())))
                .sorted(Comparator.comparing(Pairing::sortKey, CanonicalJson.BY_CODE_POINT))
                .toList();
    }

    private static Map<String, List<Measured.Group>> bySubject(Measured bundle) {
        return bundle.groups().stream()
                .collect(Collectors.groupingBy(group -> group.caseId() + "::"
                        + SCENARIO_DIGEST.matcher(group.comparisonKey()).replaceFirst("")));
    }

    private static Stream<Pairing> ofTargets(List<Measured.Group> baselines, List<Measured.Group> candidates) {
        var before = new ArrayList<>(baselines);
        var after = new ArrayList<>(candidates);
        var pairs = new ArrayList<Pairing>();
        List<Function<Measured.Group, String>> identities = List.of(
                Measured.Group::targetId,
                group -> group.targetId().startsWith("dev@") ? "dev@" : group.targetId(),
                _ -> "");
        for (var identity : identities) {
            Map<String, List<Measured.Group>> others = after.stream().collect(Collectors.groupingBy(identity));
            before.stream().collect(Collectors.groupingBy(identity)).forEach((name, own) -> {
                List<Measured.Group> matches = others.getOrDefault(name, List.of());
                if (own.size() == 1 && matches.size() == 1) {
                    pairs.add(new Pairing(own.getFirst(), matches.getFirst()));
                    before.remove(own.getFirst());
                    after.remove(matches.getFirst());
                }
            });
        }
        before.forEach(group -> pairs.add(new Pairing(group, null)));
        after.forEach(group -> pairs.add(new Pairing(null, group)));
        return pairs.stream();
    }

    /// The group that gives a record its descriptive fields.
    Measured.Group shown() {
        return candidate != null ? candidate : requireNonNull(baseline);
    }

    private String sortKey() {
        return String.join("::", shown().caseId(), shown().targetId(), shown().comparisonKey());
    }
}
