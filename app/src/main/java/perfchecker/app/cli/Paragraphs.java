package perfchecker.app.cli;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import perfchecker.core.report.Phrases;

/// Lays out the text around a table.
final class Paragraphs {
    private Paragraphs() {}

    /// The blocks that are not empty, with a blank line between them. Each ends in a line feed.
    static String join(String... blocks) {
        return Stream.of(blocks).filter(block -> !block.isEmpty()).collect(Collectors.joining("\n"));
    }

    /// A note of any length, with its further lines indented.
    static String note(String note) {
        return note.strip().lines().map(Phrases::oneLine).collect(Collectors.joining("\n    ", "", "\n"));
    }
}
