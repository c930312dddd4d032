package perfchecker.core.profile;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perfchecker.core.plot.Span;

/// Lays stacks side by side, each as wide as its value. Finding the boxes of a row costs by the pixel, not by the
/// stack.
public final class Flames {
    private final Stacks stacks;
    private final double[] edges;
    private final double[] edgesBefore;
    private final int depth;

    /// The stacks that run through one frame at one level, from `first` up to `end`.
    public record Node(int level, int first, int end) {}

    /// A stretch of a row, in values.
    ///
    /// @param node null for frames that are each too narrow to draw
    public record Box(double from, double to, @Nullable Node node) {}

    public Flames(Stacks stacks) {
        this.stacks = stacks;
        this.edges = new double[stacks.size() + 1];
        this.edgesBefore = new double[stacks.size() + 1];
        for (int stack = 0; stack < stacks.size(); stack++) {
            edges[stack + 1] = edges[stack] + stacks.value(stack);
            edgesBefore[stack + 1] = edgesBefore[stack] + stacks.before(stack);
        }
        this.depth = IntStream.range(0, stacks.size()).map(stacks::depth).max().orElse(0);
    }

    public Stacks stacks() {
        return stacks;
    }

    public int depth() {
        return depth;
    }

    public Span whole() {
        return new Span(0, edges[stacks.size()]);
    }

    public Span span(Node node) {
        return new Span(edges[node.first], edges[node.end]);
    }

    /// Its value in the baseline, in a difference.
    public double before(Node node) {
        return edgesBefore[node.end] - edgesBefore[node.first];
    }

    public int frameId(Node node) {
        return stacks.frameId(node.first, node.level);
    }

    public Frame frame(Node node) {
        return stacks.frame(node.first, node.level);
    }

    /// What is spent in the frame itself. A stack that ends there sorts first.
    public double self(Node node) {
        return stacks.depth(node.first) == node.level + 1 ? stacks.value(node.first) : 0;
    }

    public Optional<Node> at(int level, double value) {
        return value < 0 || value >= whole().high() ? Optional.empty() : through(level, stackAt(value));
    }

    public Optional<Node> ancestor(Node node, int level) {
        return through(level, node.first);
    }

    public Optional<Node> widestChild(Node node) {
        Optional<Node> widest = Optional.empty();
        for (int stack = node.first; stack < node.end; ) {
            Optional<Node> child = through(node.level + 1, stack);
            widest = Stream.concat(widest.stream(), child.stream())
                    .max(Comparator.comparingDouble(one -> span(one).length()));
            stack = child.isPresent() ? child.get().end : stack + 1;
        }
        return widest;
    }

    /// The next node of its row that has any width.
    public Optional<Node> neighbour(Node node, boolean rightwards) {
        return IntStream.iterate(
                        rightwards ? node.end : node.first - 1,
                        stack -> stack >= 0 && stack < stacks.size(),
                        stack -> stack + (rightwards ? 1 : -1))
                .filter(stack -> stacks.depth(stack) > node.level && stacks.value(stack) > 0)
                .boxed()
                .findFirst()
                .flatMap(stack -> through(node.level, stack));
    }

    /// The first marked node after the stack `after`, starting over at the end.
    public Optional<Node> nextMarked(boolean[] marks, int after) {
        for (int step = 1; step <= stacks.size(); step++) {
            int stack = (after + step) % stacks.size();
            for (int level = 0; level < stacks.depth(stack); level++) {
                if (marks[stacks.frameId(stack, level)] && stacks.value(stack) > 0) {
                    return through(level, stack);
                }
            }
        }
        return Optional.empty();
    }

    /// The boxes of a row within a view. Neighbours narrower than `grain` come as one box without a node.
    public List<Box> row(int level, Span view, double grain) {
        var boxes = new ArrayList<Box>();
        double end = Math.min(view.high(), whole().high());
        double at = Math.max(0, view.low());
        int stack = stackAt(at);
        while (at < end) {
            double next = Math.max(at + grain, Math.nextUp(at));
            int ahead = stackAt(next);
            if (stacks.depth(stack) <= level) {
                next = Math.max(next, edges[stack + 1]);
            } else if (stacks.share(stack, ahead, level)) {
                Node node = through(level, stack).orElseThrow();
                boxes.add(new Box(edges[node.first], edges[node.end], node));
                next = Math.max(edges[node.end], Math.nextUp(at));
            } else if (!boxes.isEmpty() && boxes.getLast().node == null && boxes.getLast().to == at) {
                boxes.add(new Box(boxes.removeLast().from, next, null));
            } else {
                boxes.add(new Box(at, next, null));
            }
            stack = next < edges[ahead + 1] && next >= edges[ahead] ? ahead : stackAt(next);
            at = next;
        }
        return boxes;
    }

    private int stackAt(double value) {
        return firstWhere(0, stacks.size() - 1, stack -> edges[stack + 1] > value);
    }

    private Optional<Node> through(int level, int stack) {
        if (level < 0 || stacks.depth(stack) <= level) {
            return Optional.empty();
        }
        return Optional.of(new Node(
                level,
                firstWhere(0, stack, other -> stacks.share(stack, other, level)),
                firstWhere(stack, stacks.size(), other -> !stacks.share(stack, other, level))));
    }

    /// By bisection, for a test that holds from some index on; `to` if it never does.
    private static int firstWhere(int from, int to, IntPredicate holds) {
        int low = from;
        int high = to;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (holds.test(middle)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
}
