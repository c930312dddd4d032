package perfchecker.app.window.ui;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.kordamp.ikonli.Ikon;

/// An entry of a [SearchDialog].
///
/// @param hint a short word at the right edge: a kind or a shortcut
public record Choice(Ikon icon, String title, String detail, String hint, Runnable action) {
    /// Those that hold every word of the query, in any letter case. An exact title comes first, and a match
    /// in the title comes before one in the detail.
    public static List<Choice> matching(List<Choice> choices, String query) {
        List<String> words = List.of(query.strip().toLowerCase(Locale.ROOT).split("\\s+", -1));
        return choices.stream()
                .filter(choice -> holdsAll(choice.title + " " + choice.detail + " " + choice.hint, words))
                .sorted(Comparator.comparing((Choice choice) -> !choice.title.equals(query.strip()))
                        .thenComparing(choice -> !holdsAll(choice.title, words)))
                .toList();
    }

    private static boolean holdsAll(String text, List<String> words) {
        return words.stream().allMatch(text.toLowerCase(Locale.ROOT)::contains);
    }
}
