package perfchecker.core.suite;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// The runs of a plan as the user has ordered, selected and labelled them. Each change gives a new one.
///
/// @param order every run of the plan
/// @param labels a colour by run id
public record Arrangement(
        Plan plan, List<PlannedRun> order, Set<String> selected, Map<String, String> labels, RunSort sort) {

    /// The saved runs first, then the others of the plan. Without a saved selection, all are selected.
    public static Arrangement of(Plan plan, UiConfig config) {
        Map<String, PlannedRun> known = plan.byId();
        List<String> saved = config.runIds().stream().filter(known::containsKey).toList();
        Set<String> selected = Set.copyOf(config.hasSelection() ? saved : known.keySet());
        Set<String> placed = Set.copyOf(saved);
        List<PlannedRun> order = Stream.concat(
                        plan.select(saved).runs().stream(),
                        config.sort().apply(plan.runs()).stream().filter(run -> !placed.contains(run.id())))
                .toList();
        return new Arrangement(plan, order, selected, config.labels(), config.sort());
    }

    /// Carried over to another plan, whose new runs come last and are selected if `wanted`.
    public Arrangement replanned(Plan next, Predicate<PlannedRun> wanted) {
        Map<String, PlannedRun> before = plan.byId();
        Map<String, PlannedRun> after = next.byId();
        List<PlannedRun> added = next.runs().stream()
                .filter(run -> !before.containsKey(run.id()))
                .toList();
        List<PlannedRun> kept = order.stream()
                .flatMap(run -> Stream.ofNullable(after.get(run.id())))
                .toList();
        Set<String> chosen = Stream.concat(
                        kept.stream().filter(this::isSelected), added.stream().filter(wanted))
                .map(PlannedRun::id)
                .collect(Collectors.toSet());
        return new Arrangement(
                next, Stream.concat(kept.stream(), added.stream()).toList(), chosen, labels, sort);
    }

    public boolean isSelected(PlannedRun run) {
        return selected.contains(run.id());
    }

    public List<String> selectedIds() {
        return order.stream().filter(this::isSelected).map(PlannedRun::id).toList();
    }

    public Arrangement selecting(Collection<PlannedRun> runs, boolean wanted) {
        var changed = new HashSet<>(selected);
        for (PlannedRun run : runs) {
            if (wanted) {
                changed.add(run.id());
            } else {
                changed.remove(run.id());
            }
        }
        return new Arrangement(plan, order, changed, labels, sort);
    }

    /// An empty colour removes the label.
    public Arrangement labelling(Collection<PlannedRun> runs, String colour) {
        var changed = new HashMap<>(labels);
        runs.forEach(run -> changed.put(run.id(), colour));
        changed.values().removeIf(String::isEmpty);
        return new Arrangement(plan, order, selected, changed, sort);
    }

    public Arrangement sorted(RunSort by) {
        return new Arrangement(plan, by.apply(plan.runs()), selected, labels, by);
    }

    /// Puts some runs together, in their present order, just before the first or just after the last of others.
    public Arrangement moving(Collection<PlannedRun> runs, Collection<PlannedRun> others, boolean after) {
        Set<String> moved = ids(runs);
        Set<String> anchors = ids(others);
        Map<Boolean, List<PlannedRun>> parts =
                order.stream().collect(Collectors.partitioningBy(run -> moved.contains(run.id())));
        var changed = new ArrayList<>(parts.getOrDefault(false, List.of()));
        int[] places = IntStream.range(0, changed.size())
                .filter(index -> anchors.contains(changed.get(index).id()))
                .toArray();
        if (places.length == 0) {
            return this;
        }
        changed.addAll(after ? places[places.length - 1] + 1 : places[0], parts.getOrDefault(true, List.of()));
        return new Arrangement(plan, changed, selected, labels, sort);
    }

    private static Set<String> ids(Collection<PlannedRun> runs) {
        return runs.stream().map(PlannedRun::id).collect(Collectors.toSet());
    }
}
