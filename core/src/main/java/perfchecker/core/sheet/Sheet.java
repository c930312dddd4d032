package perfchecker.core.sheet;

import java.util.List;
import perfchecker.core.report.Markdown;
import perfchecker.core.report.Table;

/// A saved document for people to read: a headline and some tables.
///
/// @param standing one or two words, as a list shows them
/// @param cautions what must be read with the numbers
public record Sheet(String title, String standing, List<String> cautions, List<Section> sections) {
    /// A table under its heading.
    ///
    /// @param whenEmpty stands in for a table without rows
    public record Section(String title, Table table, String whenEmpty) {}

    public String toMarkdown() {
        var text = new StringBuilder("# " + Markdown.text(title) + ": " + Markdown.text(standing) + "\n");
        cautions.forEach(caution -> text.append("\n" + Markdown.text(caution) + "\n"));
        for (Section section : sections) {
            text.append("\n## " + Markdown.text(section.title) + "\n\n");
            text.append(
                    section.table.rows().isEmpty()
                            ? Markdown.text(section.whenEmpty) + "\n"
                            : section.table.toMarkdown());
        }
        return text.toString();
    }
}
