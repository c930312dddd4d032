package perfchecker.git;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;

/// Guesses which branch or tag a user meant.
final class NearNames {
    private static final int MOST_SUGGESTIONS = 3;
    private static final Set<String> DEFAULT_BRANCHES = Set.of("main", "master");

    private NearNames() {}

    /// The nearest of `names` first.
    static List<String> of(String typed, List<String> names) {
        String wanted = typed.toLowerCase(Locale.ROOT);
        int allowed = wanted.length() < 4 ? 1 : 2;
        return names.stream()
                .filter(name -> distance(wanted, name) <= allowed)
                .sorted(Comparator.comparingInt(name -> distance(wanted, name)))
                .limit(MOST_SUGGESTIONS)
                .toList();
    }

    private static int distance(String wanted, String name) {
        String candidate = name.toLowerCase(Locale.ROOT);
        boolean lacksPrefix = candidate.endsWith("/" + wanted);
        boolean otherDefault = DEFAULT_BRANCHES.contains(wanted) && DEFAULT_BRANCHES.contains(candidate);
        return lacksPrefix || otherDefault ? 0 : edits(wanted, candidate);
    }

    /// The Levenshtein distance.
    private static int edits(String one, String other) {
        int[] previous = IntStream.rangeClosed(0, other.length()).toArray();
        for (int i = 0; i < one.length(); i++) {
            int[] row = new int[previous.length];
            row[0] = i + 1;
            for (int j = 0; j < other.length(); j++) {
                int replacing = previous[j] + (one.charAt(i) == other.charAt(j) ? 0 : 1);
                row[j + 1] = Math.min(replacing, Math.min(row[j], previous[j + 1]) + 1);
            }
            previous = row;
        }
        return previous[other.length()];
    }
}
