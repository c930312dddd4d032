package perfchecker.core.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// Rows of plain text, which each format escapes in its own way.
public record Table(List<Heading> headings, List<List<String>> rows) {
    public static final String ABSENT = "—";

    private static final Pattern FORMULA = Pattern.compile("\\s*[=+\\-@].*", Pattern.DOTALL);

    public record Heading(String title, boolean numeric) {}

    /// Adds columns one at a time.
    public static final class Builder<T> {
        private final List<T> items;
        private final List<Heading> headings = new ArrayList<>();
        private final List<Function<T, String>> cells = new ArrayList<>();

        private Builder(List<T> items) {
            this.items = items;
        }

        public Builder<T> text(String title, Function<T, String> cell) {
            return add(new Heading(title, false), cell);
        }

        public Builder<T> number(String title, Function<T, String> cell) {
            return add(new Heading(title, true), cell);
        }

        private Builder<T> add(Heading heading, Function<T, String> cell) {
            headings.add(heading);
            cells.add(cell);
            return this;
        }

        public Table build() {
            return new Table(
                    headings,
                    items.stream()
                            .map(item ->
                                    cells.stream().map(cell -> cell.apply(item)).toList())
                            .toList());
        }
    }

    public static <T> Builder<T> of(List<T> items) {
        return new Builder<>(items);
    }

    public String toMarkdown() {
        var text = new StringBuilder(Markdown.row(
                headings.stream().map(heading -> Markdown.text(heading.title)).toList()));
        text.append(Markdown.row(headings.stream()
                .map(heading -> heading.numeric ? "---:" : "---")
                .toList()));
        rows.forEach(
                row -> text.append(Markdown.row(row.stream().map(Markdown::text).toList())));
        return text.toString();
    }

    String toHtml() {
        var html = new StringBuilder("<table>\n").append(htmlRow("th", titles()));
        rows.forEach(row -> html.append(htmlRow("td", row)));
        return html.append("</table>\n").toString();
    }

    private String htmlRow(String tag, List<String> cells) {
        return IntStream.range(0, cells.size())
                .mapToObj(column -> "<%s%s>%s</%s>"
                        .formatted(
                                tag,
                                headings.get(column).numeric ? " class=\"number\"" : "",
                                Markup.text(cells.get(column)),
                                tag))
                .collect(Collectors.joining("", "<tr>", "</tr>\n"));
    }

    /// Text that a spreadsheet would run as a formula gets a leading apostrophe.
    public String toCsv() {
        return Stream.concat(Stream.of(titles()), rows.stream())
                .map(row -> IntStream.range(0, row.size())
                        .mapToObj(column -> headings.get(column).numeric ? row.get(column) : csvText(row.get(column)))
                        .collect(Collectors.joining(",", "", "\r\n")))
                .collect(Collectors.joining());
    }

    private static String csvText(String text) {
        return "\"" + (FORMULA.matcher(text).matches() ? "'" : "") + text.replace("\"", "\"\"") + "\"";
    }

    private List<String> titles() {
        return headings.stream().map(Heading::title).toList();
    }
}
