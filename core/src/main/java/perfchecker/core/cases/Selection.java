package perfchecker.core.cases;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import perfchecker.core.UserError;

/// The cases that the user asked for: by id, by label, by a group of a suite, or by a tag. Empty means all.
public record Selection(List<String> names) {
    private static final int MAX_LISTED = 20;

    public static final Selection ALL = new Selection(List.of());

    /// Something that can be selected.
    public record Choice(CaseId id, List<String> tags) {
        public static Choice of(CaseId id) {
            return new Choice(id, List.of());
        }

        boolean isNamed(String name) {
            return id.id().equals(name) || id.label().equals(name);
        }

        boolean belongsTo(String name) {
            return id.id().startsWith(name + "/") || tags.contains(name);
        }
    }

    /// Whether each name is the id of one of these, so that no other cases need be looked for.
    public boolean isCoveredBy(Collection<Choice> choices) {
        return !names.isEmpty()
                && names.stream().allMatch(name -> choices.stream().anyMatch(choice -> choice.isNamed(name)));
    }

    /// The selected ids. An id wins over a group or tag of the same name; a name that fits nothing is an error.
    public Set<CaseId> apply(List<Choice> choices) {
        Stream<Choice> chosen =
                names.isEmpty() ? choices.stream() : names.stream().flatMap(name -> matches(name, choices).stream());
        return chosen.map(Choice::id).collect(Collectors.toSet());
    }

    private static List<Choice> matches(String name, List<Choice> choices) {
        List<Choice> named =
                choices.stream().filter(choice -> choice.isNamed(name)).toList();
        List<Choice> found = named.isEmpty()
                ? choices.stream().filter(choice -> choice.belongsTo(name)).toList()
                : named;
        if (found.isEmpty()) {
            throw new UserError("There is no case \"" + name + "\". " + listing(choices));
        }
        return found;
    }

    private static String listing(List<Choice> choices) {
        if (choices.isEmpty()) {
            return "The package declares none.";
        }
        String shown = choices.stream()
                .limit(MAX_LISTED)
                .map(choice -> choice.id().label())
                .collect(Collectors.joining(", "));
        return "The cases are: " + shown
                + (choices.size() > MAX_LISTED ? " and " + (choices.size() - MAX_LISTED) + " more." : ".");
    }
}
