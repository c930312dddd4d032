package perfchecker.app.window.advisor;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;

/// A paragraph of Markdown. A link shows its address and cannot be followed; an image is only named.
final class InlineText {
    private final TextFlow flow = new TextFlow();
    private final StringBuilder plain = new StringBuilder();

    private InlineText() {}

    static TextFlow of(MarkdownTree paragraph) {
        var text = new InlineText();
        text.addChildren(paragraph, List.of("words"));
        text.flow.setAccessibleText(text.plain.toString());
        return text.flow;
    }

    private void addChildren(MarkdownTree parent, List<String> styles) {
        parent.children().forEach(child -> add(child, styles));
    }

    private void add(MarkdownTree tree, List<String> styles) {
        switch (tree.node()) {
            case org.commonmark.node.Text text -> append(text.getLiteral(), styles);
            case Code code -> append(code.getLiteral(), with(styles, "inline-code"));
            case HtmlInline html -> append(html.getLiteral(), styles);
            case SoftLineBreak _ -> append(" ", styles);
            case HardLineBreak _ -> append("\n", styles);
            case Emphasis _ -> addChildren(tree, with(styles, "emphasis"));
            case StrongEmphasis _ -> addChildren(tree, with(styles, "strong"));
            case Link link -> {
                addChildren(tree, styles);
                if (!plain.toString().endsWith(link.getDestination())) {
                    append(" (" + link.getDestination() + ")", with(styles, "aside"));
                }
            }
            case Image image -> {
                addChildren(tree, styles);
                append(" (image not loaded: " + image.getDestination() + ")", with(styles, "aside"));
            }
            default -> addChildren(tree, styles);
        }
    }

    private void append(String words, List<String> styles) {
        var text = new Text(words);
        text.getStyleClass().addAll(styles);
        flow.getChildren().add(text);
        plain.append(words);
    }

    private static List<String> with(List<String> styles, String another) {
        return Stream.concat(styles.stream(), Stream.of(another)).toList();
    }
}
