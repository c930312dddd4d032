package perfchecker.app.window.advisor;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Separator;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.ListBlock;
import org.commonmark.node.OrderedList;
import org.commonmark.node.ThematicBreak;
import org.kordamp.ikonli.feather.Feather;
import perfchecker.app.window.code.CodeView;
import perfchecker.app.window.ui.Space;
import perfchecker.app.window.ui.Ui;

/// Markdown as plain controls. There is no browser behind it, so nothing in a reply can run or load.
public final class MarkdownView extends VBox {
    private static final int CODE_LINES = 24;

    public MarkdownView(String markdown) {
        super(Space.S);
        getStyleClass().add("markdown");
        getStylesheets()
                .add(requireNonNull(MarkdownView.class.getResource("markdown.css"))
                        .toExternalForm());
        getChildren()
                .addAll(MarkdownTree.parse(markdown)
                        .map(MarkdownView::blocks)
                        .orElseGet(() -> List.of(Ui.paragraph(markdown))));
    }

    static Button copyButton(String what, String text) {
        Runnable copy = () -> Ui.copy(text);
        Button button = Ui.button("Copy", Feather.COPY, copy, Styles.SMALL, Styles.FLAT, "quiet");
        button.setAccessibleText("Copy the " + what);
        return button;
    }

    private static List<Node> blocks(MarkdownTree parent) {
        return parent.children().stream().map(MarkdownView::block).toList();
    }

    private static Node block(MarkdownTree tree) {
        return switch (tree.node()) {
            case Heading _ -> Ui.styled(InlineText.of(tree), "title");
            case FencedCodeBlock code -> code(code.getLiteral(), Objects.toString(code.getInfo(), ""));
            case IndentedCodeBlock code -> code(code.getLiteral(), "");
            case HtmlBlock html -> Ui.paragraph(html.getLiteral(), "mono");
            case BlockQuote _ -> Ui.styled(column(tree), "quote");
            case OrderedList list ->
                list(tree, index -> (Objects.requireNonNullElse(list.getMarkerStartNumber(), 1) + index) + ".");
            case ListBlock _ -> list(tree, _ -> "•");
            case ThematicBreak _ -> new Separator();
            case TableBlock _ -> table(tree);
            default -> InlineText.of(tree);
        };
    }

    private static VBox column(MarkdownTree tree) {
        return Ui.column(Space.S, blocks(tree).toArray(Node[]::new));
    }

    private static Node code(String text, String language) {
        CodeView view = language.equals("diff") ? CodeView.diff(text, "A diff") : CodeView.source(text, "Code");
        Node title = Ui.row(Space.S, Ui.growing(Ui.label(language, "caption")), copyButton("code", text));
        return Ui.styled(Ui.column(0, Ui.styled(title, "code-title"), view.fitted(CODE_LINES)), "framed");
    }

    private static Node list(MarkdownTree tree, IntFunction<String> marker) {
        VBox list = Ui.column(Space.XS);
        for (MarkdownTree item : tree.children()) {
            Label mark = Ui.rigid(Ui.label(marker.apply(list.getChildren().size())));
            list.getChildren().add(new HBox(Space.S, mark, Ui.growing(column(item))));
        }
        return list;
    }

    private static Node table(MarkdownTree tree) {
        GridPane grid = Ui.styled(new GridPane(), "table");
        List<MarkdownTree> rows = tree.children().stream()
                .flatMap(section -> section.children().stream())
                .toList();
        for (int row = 0; row < rows.size(); row++) {
            grid.addRow(
                    row,
                    rows.get(row).children().stream().map(MarkdownView::cell).toArray(Node[]::new));
        }
        var longest = new int[grid.getColumnCount()];
        for (Node cell : grid.getChildren()) {
            int column = GridPane.getColumnIndex(cell);
            longest[column] = Math.max(longest[column], cell.getAccessibleText().length());
        }
        int[] weights =
                IntStream.of(longest).map(length -> Math.clamp(length, 10, 50)).toArray();
        for (int weight : weights) {
            var share = new ColumnConstraints();
            share.setPercentWidth(100.0 * weight / IntStream.of(weights).sum());
            grid.getColumnConstraints().add(share);
        }
        return grid;
    }

    private static Node cell(MarkdownTree tree) {
        Node text = Ui.styled(InlineText.of(tree), "table-box");
        if (tree.node() instanceof TableCell cell) {
            text.getStyleClass().add(cell.isHeader() ? "head" : "body");
            text.getStyleClass().add(cell.getAlignment() == TableCell.Alignment.RIGHT ? "right" : "left");
        }
        return text;
    }
}
