package perfchecker.core.compare;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import perfchecker.core.measure.Metric;
import perfchecker.core.report.Table;
import perfchecker.core.report.Units;

/// The records of a comparison, in words.
public final class Changes {
    private Changes() {}

    /// A line for each record that counts and has not passed.
    static Stream<String> objections(List<Change> changes, Limits limits) {
        return changes.stream()
                .filter(change -> limits.gates(change) && change.status() != Change.Status.PASS)
                .map(change -> "%s [%s] %s: %s%s"
                        .formatted(
                                change.subject(),
                                targets(change),
                                change.metric(),
                                change.reason(),
                                change.values() == null ? "" : " (" + delta(change) + ")"));
    }

    public static String targets(Change change) {
        return Stream.of(change.baseline(), change.candidate())
                .filter(label -> !label.isEmpty())
                .distinct()
                .collect(Collectors.joining(" → "));
    }

    /// Such as `+5.0%`. A zero reference gets no percentage.
    public static String delta(Change change) {
        Change.Values values = change.values();
        if (values == null) {
            return Table.ABSENT;
        }
        Double delta = values.relativeDelta();
        if (delta == null) {
            return values.candidate().value() == 0 ? "both zero" : "from zero";
        }
        return Units.change(1 + delta);
    }

    public static String value(Change change, Function<Change.Values, Change.Level> side) {
        return Optional.ofNullable(change.values())
                .map(values -> change.quantity().format(side.apply(values).value()))
                .orElse(Table.ABSENT);
    }

    /// For people: in human units, and the times first.
    public static Table table(List<Change> changes) {
        return Table.of(changes.stream()
                        .sorted(Comparator.comparing(change -> !change.metric().equals(Metric.TIME.key())))
                        .toList())
                .text("Case", Change::subject)
                .text("Metric", change -> change.quantity().title())
                .text("Targets", Changes::targets)
                .number("Baseline", change -> value(change, Change.Values::baseline))
                .number("Candidate", change -> value(change, Change.Values::candidate))
                .number("Change", Changes::delta)
                .text("Note", change -> change.status() == Change.Status.DIAGNOSTIC ? "" : change.reason())
                .build();
    }
}
