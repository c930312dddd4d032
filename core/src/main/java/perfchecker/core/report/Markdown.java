package perfchecker.core.report;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/// Puts a user's text into GitHub Markdown so that it stays text: no markup, no HTML, no mentions.
public final class Markdown {
    private Markdown() {}

    static String verdict(String verdict) {
        return "Verdict: **" + verdict.toUpperCase(Locale.ROOT) + "**";
    }

    public static String text(String text) {
        return Phrases.oneLine(text)
                .replaceAll("[\\\\`*\\[\\]<>&|~$#]|(?<!\\p{Alnum})_|_(?!\\p{Alnum})", "\\\\$0")
                // GitHub notifies the user behind an escaped @name too, and Julia's macros look like names.
                .replaceAll("(?<!\\p{Alnum})@", "@&#8203;");
    }

    public static String code(String text) {
        String line = Phrases.oneLine(text);
        String fence = fence(line, 1);
        String padding = line.contains("`") ? " " : "";
        return fence + padding + line + padding + fence;
    }

    /// A code span for a table, where a bar would end the cell.
    static String codeCell(String text) {
        return code(text).replace("|", "\\|");
    }

    static String row(List<String> cells) {
        return "| " + String.join(" | ", cells) + " |\n";
    }

    /// A list item that begins with `lead`. The further lines of the note, such as a stack trace, form a code block.
    static String bullet(String lead, String note) {
        List<String> lines = note.strip().lines().toList();
        String item = "- " + lead + text(lines.isEmpty() ? "" : lines.getFirst()) + "\n";
        if (lines.size() < 2) {
            return item;
        }
        String fence = "  " + fence(note, 3) + "\n";
        return lines.stream()
                .skip(1)
                .map(line -> "  " + Phrases.oneLine(line) + "\n")
                .collect(Collectors.joining("", item + fence, fence));
    }

    private static String fence(String content, int shortest) {
        int length = shortest;
        while (content.contains("`".repeat(length))) {
            length++;
        }
        return "`".repeat(length);
    }
}
