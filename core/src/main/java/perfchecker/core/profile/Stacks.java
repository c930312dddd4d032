package perfchecker.core.profile;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/// Distinct call stacks, root first, in the alphabetical order of their frames. Nobody changes the arrays.
public final class Stacks {
    private final List<Frame> frames;
    private final int[] paths;
    private final int[] starts;
    private final Weights weights;

    /// A value for each stack.
    ///
    /// @param counts how many samples or allocations it stands for
    /// @param before its value in the baseline, in a difference; else 0
    @SuppressWarnings("ArrayRecordComponent") // Primitive columns keep large profiles small.
    record Weights(double[] values, double[] counts, double[] before) {}

    /// Stack `i` is `paths` from `starts[i]` up to `starts[i + 1]`, as indexes into `frames`.
    Stacks(List<Frame> frames, int[] paths, int[] starts, Weights weights) {
        this.frames = frames;
        this.paths = paths;
        this.starts = starts;
        this.weights = weights;
    }

    public List<Frame> frames() {
        return frames;
    }

    public int size() {
        return weights.values.length;
    }

    public int depth(int stack) {
        return starts[stack + 1] - starts[stack];
    }

    /// An index into [#frames].
    public int frameId(int stack, int level) {
        return paths[starts[stack] + level];
    }

    public Frame frame(int stack, int level) {
        return frames.get(frameId(stack, level));
    }

    public List<Frame> path(int stack) {
        return IntStream.range(0, depth(stack))
                .mapToObj(level -> frame(stack, level))
                .toList();
    }

    public double value(int stack) {
        return weights.values[stack];
    }

    public double count(int stack) {
        return weights.counts[stack];
    }

    double before(int stack) {
        return weights.before[stack];
    }

    public double total() {
        return Arrays.stream(weights.values).sum();
    }

    /// Whether two stacks run through the same node at a level.
    boolean share(int one, int other, int level) {
        return depth(one) > level
                && depth(other) > level
                && frameId(one, level) == frameId(other, level)
                && Arrays.equals(paths, starts[one], starts[one] + level, paths, starts[other], starts[other] + level);
    }

    /// For each frame, whether it passes a test.
    public boolean[] marks(Predicate<Frame> test) {
        boolean[] marks = new boolean[frames.size()];
        IntStream.range(0, marks.length).forEach(id -> marks[id] = test.test(frames.get(id)));
        return marks;
    }

    boolean hasAny(int stack, boolean[] marks) {
        for (int index = starts[stack]; index < starts[stack + 1]; index++) {
            if (marks[paths[index]]) {
                return true;
            }
        }
        return false;
    }

    /// The share of the total that runs through any of the marked frames.
    public double shareThrough(boolean[] marks) {
        return IntStream.range(0, size())
                        .filter(stack -> hasAny(stack, marks))
                        .mapToDouble(this::value)
                        .sum()
                / total();
    }

    /// The frame that a stack's cost is charged to.
    public Frame site(int stack) {
        Frame best = frame(stack, depth(stack) - 1);
        for (int level = depth(stack) - 2; level >= 0; level--) {
            best = frame(stack, level).origin().compareTo(best.origin()) < 0 ? frame(stack, level) : best;
        }
        return best;
    }
}
