package perfchecker.julia.environment;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/// Tells what differs between two environments besides the revisions' own code.
public final class DependencyChanges {
    private DependencyChanges() {}

    /// A sentence for each difference. Packages that only the tests declare are left out.
    public static List<String> between(Environment baseline, Environment candidate) {
        var sentences = new ArrayList<String>();
        Map<String, Dependency> before = relevant(baseline.contents());
        Map<String, Dependency> after = relevant(candidate.contents());
        var names = new TreeSet<>(before.keySet());
        names.addAll(after.keySet());
        for (String name : names) {
            addChange(before.get(name), after.get(name), sentences);
        }

        JsonNode preferencesBefore = baseline.contents().preferences().values();
        JsonNode preferencesAfter = candidate.contents().preferences().values();
        for (String name : names) {
            if (!preferencesBefore.path(name).equals(preferencesAfter.path(name))) {
                sentences.add("The preferences of " + name + " differ.");
            }
        }
        addSubstitutions("Baseline", baseline, candidate, sentences);
        addSubstitutions("Candidate", candidate, baseline, sentences);
        return sentences;
    }

    /// Of the standard libraries, only those that the measured package names itself.
    private static Map<String, Dependency> relevant(Environment.Contents contents) {
        Composition composition = contents.composition();
        Dependency measured =
                composition.packages().get(composition.importable().getOrDefault(contents.packageName(), ""));
        var byName = new TreeMap<String, Dependency>();
        for (Dependency dependency : composition.closure(composition.essential())) {
            boolean direct = measured != null && measured.declared().deps().containsKey(dependency.name());
            if (direct || !dependency.isBundled()) {
                byName.put(dependency.name(), dependency);
            }
        }
        return byName;
    }

    private static void addChange(@Nullable Dependency before, @Nullable Dependency after, List<String> sentences) {
        if (before != null && after != null) {
            if (!(before.isInExport() && after.isInExport())
                    && !before.describe().equals(after.describe())) {
                sentences.add(before.name() + " is " + before.describeVersion() + " in the baseline and "
                        + after.describeVersion() + " in the candidate.");
            }
        } else if (before != null) {
            sentences.add("Only the baseline depends on " + before.describe() + ".");
        } else if (after != null) {
            sentences.add("Only the candidate depends on " + after.describe() + ".");
        }
    }

    /// One that both sides share hides no difference.
    private static void addSubstitutions(String side, Environment own, Environment other, List<String> sentences) {
        own.contents().substitutions().stream()
                .filter(sentence -> !other.contents().substitutions().contains(sentence))
                .forEach(sentence -> sentences.add(side + ": " + sentence));
    }
}
