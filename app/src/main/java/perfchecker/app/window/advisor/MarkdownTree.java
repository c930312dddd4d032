package perfchecker.app.window.advisor;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;

/// Parsed Markdown that is small enough to lay out at once.
record MarkdownTree(Node node) {
    private static final Parser PARSER =
            Parser.builder().extensions(List.of(TablesExtension.create())).build();
    private static final int DEEPEST = 14;
    private static final int MOST_NODES = 4_000;
    /// An editor costs as much to lay out as this many words.
    private static final int CODE_WEIGHT = 100;

    /// Empty for text that is so nested or so fragmented that it is better shown as it is.
    static Optional<MarkdownTree> parse(String markdown) {
        var tree = new MarkdownTree(PARSER.parse(markdown));
        return tree.weight(0) <= MOST_NODES ? Optional.of(tree) : Optional.empty();
    }

    List<MarkdownTree> children() {
        return Stream.iterate(node.getFirstChild(), Objects::nonNull, Node::getNext)
                .map(MarkdownTree::new)
                .toList();
    }

    private long weight(int depth) {
        if (depth > DEEPEST) {
            return MOST_NODES;
        }
        int own = node instanceof FencedCodeBlock || node instanceof IndentedCodeBlock ? CODE_WEIGHT : 1;
        return own
                + children().stream()
                        .mapToLong(child -> child.weight(depth + 1))
                        .sum();
    }
}
