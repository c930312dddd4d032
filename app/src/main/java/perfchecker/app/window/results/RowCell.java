package perfchecker.app.window.results;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.TableCell;
import org.jspecify.annotations.Nullable;
import perfchecker.app.window.ui.Tone;
import perfchecker.app.window.verdict.Verdicts;
import perfchecker.core.judge.Row;
import perfchecker.core.judge.Verdict;

/// A cell of the verdict table. It builds its node again only when what it shows has changed, since live rows
/// are replaced while Julia is being timed.
final class RowCell extends TableCell<Row, Row> {
    private final ResultsViewModel model;
    private final Function<Row, Node> render;
    private final Function<Row, String> spoken;
    private @Nullable Drawn drawn;

    private record Drawn(String text, Verdict verdict, Tone tone, List<String> notes, double tolerance) {}

    RowCell(ResultsViewModel model, Function<Row, Node> render, Function<Row, String> spoken) {
        this.model = model;
        this.render = render;
        this.spoken = spoken;
    }

    @Override
    protected void updateItem(@Nullable Row row, boolean empty) {
        super.updateItem(row, empty);
        Drawn next = row == null
                ? null
                : new Drawn(
                        spoken.apply(row),
                        row.verdict(),
                        Verdicts.tone(row, model.isLive()),
                        row.notes(),
                        model.tolerance());
        if (!Objects.equals(next, drawn)) {
            drawn = next;
            setGraphic(row == null ? null : render.apply(row));
            setAccessibleText(next == null ? null : next.text());
        }
    }

    /// An equal row looks different once it is no longer live.
    @Override
    protected boolean isItemChanged(@Nullable Row before, @Nullable Row now) {
        return true;
    }
}
