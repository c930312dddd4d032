package perfchecker.core.items;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import perfchecker.core.UserError;

/// Which items to take. Those tagged `test_only` never are.
///
/// @param tags of which an item needs any one; empty for all
/// @param excludedTags of which it may have none
/// @param names ids, names or case labels; empty for all
public record ItemFilter(List<String> tags, List<String> excludedTags, List<String> names) {
    public static final ItemFilter ALL = new ItemFilter(List.of(), List.of(), List.of());

    public static ItemFilter of(List<TestItem> items) {
        return new ItemFilter(
                List.of(), List.of(), items.stream().map(TestItem::id).toList());
    }

    public boolean admitsTagsOf(TestItem item) {
        return (tags.isEmpty() || item.tags().stream().anyMatch(tags::contains))
                && item.tags().stream().noneMatch(excludedTags::contains);
    }

    /// The chosen items in their order. A name that is unknown, left out or repeated is an error.
    public List<TestItem> apply(List<TestItem> items) {
        var byName = new HashMap<String, List<TestItem>>();
        for (TestItem item : items) {
            Stream.of(item.id(), item.name(), item.caseId().label())
                    .forEach(name ->
                            byName.computeIfAbsent(name, _ -> new ArrayList<>()).add(item));
        }
        var named = new HashSet<String>();
        for (String name : names) {
            List<TestItem> matches = byName.getOrDefault(name, List.of());
            if (matches.isEmpty()) {
                throw new UserError(
                        "There is no test item \"" + name + "\". `perfchecker testitems --list` shows them.");
            }
            if (matches.stream().noneMatch(this::admits)) {
                throw new UserError("The test item \"" + matches.getFirst().name() + "\" is left out by its tags: "
                        + matches.getFirst().tags() + ".");
            }
            if (!named.addAll(matches.stream().map(TestItem::id).toList())) {
                throw new UserError("The test item \"" + matches.getFirst().name() + "\" is selected twice.");
            }
        }
        return items.stream()
                .filter(item -> admits(item) && (names.isEmpty() || named.contains(item.id())))
                .toList();
    }

    private boolean admits(TestItem item) {
        return item.isMeasured() && admitsTagsOf(item);
    }

    /// Says why [#apply] chose nothing.
    public static String whyNone(Discovery discovery) {
        String cause;
        if (discovery.items().isEmpty()) {
            cause = "The package has no test items. Write one as @testitem \"name\" begin … end.";
        } else if (discovery.items().stream().noneMatch(TestItem::isMeasured)) {
            cause = "Every test item is tagged " + TestItem.TEST_ONLY + ", so none is measured.";
        } else {
            String used = discovery.items().stream()
                    .flatMap(item -> item.tags().stream())
                    .distinct()
                    .sorted()
                    .collect(Collectors.joining(", "));
            cause = "No test item fits the tags. "
                    + (used.isEmpty() ? "No item has any." : "Those in use are: " + used + ".");
        }
        return cause
                + discovery.problems().stream()
                        .map(problem -> "\n" + problem.describe())
                        .collect(Collectors.joining());
    }
}
