package perfchecker.core.profile;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/// Gathers stacks in any order, and merges the equal ones.
final class StacksBuilder {
    private static final Comparator<Frame> ALPHABETICAL =
            Comparator.comparing(Frame::function).thenComparing(Frame::file).thenComparingInt(Frame::line);

    private final List<Frame> frames = new ArrayList<>();
    private final Map<Frame, Integer> ids = new HashMap<>();
    private int[] paths = new int[1024];
    private int[] starts = new int[65];
    private double[] values = new double[64];
    private double[] counts = new double[64];
    private double[] before = new double[64];
    private int length;
    private int size;

    /// Frames that differ only in their marks are one, with the marks of all.
    int idOf(Frame frame) {
        int id = ids.computeIfAbsent(frame.marked(false, false), plain -> {
            frames.add(plain);
            return frames.size() - 1;
        });
        Frame known = frames.get(id);
        frames.set(id, known.marked(known.dispatches() || frame.dispatches(), known.collects() || frame.collects()));
        return id;
    }

    /// Adds the next frame of the stack that is being built.
    void push(int frameId) {
        if (length == paths.length) {
            paths = Arrays.copyOf(paths, length * 2);
        }
        paths[length++] = frameId;
    }

    /// Ends the stack. One without frames is dropped.
    void end(double value, double count, double valueBefore) {
        if (length == starts[size] || (value == 0 && valueBefore == 0)) {
            length = starts[size];
            return;
        }
        if (size == values.length) {
            starts = Arrays.copyOf(starts, 2 * size + 1);
            values = Arrays.copyOf(values, 2 * size);
            counts = Arrays.copyOf(counts, 2 * size);
            before = Arrays.copyOf(before, 2 * size);
        }
        values[size] = value;
        counts[size] = count;
        before[size] = valueBefore;
        starts[++size] = length;
    }

    void add(List<Frame> path, double value, double count) {
        path.forEach(frame -> push(idOf(frame)));
        end(value, count, 0);
    }

    /// Call it once.
    Stacks build() {
        List<Frame> sortedFrames = renumberFrames();
        Integer[] order = IntStream.range(0, size).boxed().toArray(Integer[]::new);
        Arrays.parallelSort(order, this::compare);
        int[] sortedPaths = new int[length];
        int[] sortedStarts = new int[size + 1];
        var sums = new Stacks.Weights(new double[size], new double[size], new double[size]);
        int distinct = 0;
        for (int place = 0; place < size; place++) {
            int stack = order[place];
            if (place == 0 || compare(order[place - 1], stack) != 0) {
                int depth = starts[stack + 1] - starts[stack];
                System.arraycopy(paths, starts[stack], sortedPaths, sortedStarts[distinct], depth);
                sortedStarts[distinct + 1] = sortedStarts[distinct] + depth;
                distinct++;
            }
            sums.values()[distinct - 1] += values[stack];
            sums.counts()[distinct - 1] += counts[stack];
            sums.before()[distinct - 1] += before[stack];
        }
        var weights = new Stacks.Weights(
                Arrays.copyOf(sums.values(), distinct),
                Arrays.copyOf(sums.counts(), distinct),
                Arrays.copyOf(sums.before(), distinct));
        return new Stacks(sortedFrames, sortedPaths, sortedStarts, weights);
    }

    /// Makes the order of the ids that of the frames, so that a graph keeps its order from one profile to the next.
    private List<Frame> renumberFrames() {
        List<Integer> byName = IntStream.range(0, frames.size())
                .boxed()
                .sorted(Comparator.comparing(frames::get, ALPHABETICAL))
                .toList();
        int[] ranks = new int[frames.size()];
        IntStream.range(0, ranks.length).forEach(rank -> ranks[byName.get(rank)] = rank);
        for (int index = 0; index < length; index++) {
            paths[index] = ranks[paths[index]];
        }
        return byName.stream().map(frames::get).toList();
    }

    private int compare(int one, int other) {
        return Arrays.compare(paths, starts[one], starts[one + 1], paths, starts[other], starts[other + 1]);
    }
}
