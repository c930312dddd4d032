package perfchecker.app.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import perfchecker.core.report.Phrases;

/// Items in aligned columns. A column that is empty for every item is left out.
final class TextTable<T> {
    private static final int WIDE_GAP = 2;
    private static final int NARROW_GAP = 1;

    private final List<T> items;
    private final List<Column> columns = new ArrayList<>();

    enum Align {
        LEFT,
        RIGHT
    }

    private record Cell(String text, Style style) {}

    /// The first cell is the title.
    private record Column(Align align, List<Cell> cells, int width) {
        String title() {
            return cells.getFirst().text();
        }
    }

    TextTable(List<T> items) {
        this.items = items;
    }

    TextTable<T> column(String title, Align align, Function<T, String> text) {
        return column(title, align, text, _ -> Style.PLAIN);
    }

    TextTable<T> column(String title, Align align, Function<T, String> text, Function<T, Style> style) {
        var cells = new ArrayList<>(List.of(new Cell(title, Style.FAINT)));
        items.forEach(item -> cells.add(new Cell(Phrases.oneLine(text.apply(item)), style.apply(item))));
        if (cells.stream().skip(1).anyMatch(cell -> !cell.text().isEmpty())) {
            int width = cells.stream()
                    .mapToInt(cell -> TextWidth.of(cell.text()))
                    .max()
                    .orElseThrow();
            columns.add(new Column(align, cells, width));
        }
        return this;
    }

    /// The table as lines. In a narrow terminal the gaps shrink, then the `expendable` columns go, in that order.
    String render(Terminal terminal, String... expendable) {
        if (items.isEmpty()) {
            return "";
        }
        var shown = new ArrayList<>(columns);
        for (String title : expendable) {
            if (width(shown, NARROW_GAP) > terminal.tableWidth()) {
                shown.removeIf(column -> column.title().equals(title));
            }
        }
        String gap = " ".repeat(width(shown, WIDE_GAP) <= terminal.tableWidth() ? WIDE_GAP : NARROW_GAP);
        var text = new StringBuilder();
        for (int row = 0; row <= items.size(); row++) {
            var cells = new ArrayList<String>();
            for (Column column : shown) {
                cells.add(padded(column, row, terminal));
            }
            text.append(String.join(gap, cells).stripTrailing()).append('\n');
        }
        return text.toString();
    }

    private static String padded(Column column, int row, Terminal terminal) {
        Cell cell = column.cells().get(row);
        String padding = " ".repeat(column.width() - TextWidth.of(cell.text()));
        String painted = terminal.paint(cell.style(), cell.text());
        return column.align() == Align.LEFT ? painted + padding : padding + painted;
    }

    private static int width(List<Column> columns, int gap) {
        return columns.stream().mapToInt(column -> column.width() + gap).sum() - gap;
    }
}
