package perfchecker.core.profile;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/// What a frame costs by itself, and with all that it calls. A recursive one counts once for each stack.
public record FrameCost(Frame frame, double self, double total) {

    /// The costliest first.
    public static List<FrameCost> of(Stacks stacks) {
        double[] self = new double[stacks.frames().size()];
        double[] total = new double[self.length];
        int[] lastSeenIn = new int[self.length];
        for (int stack = 0; stack < stacks.size(); stack++) {
            for (int level = 0; level < stacks.depth(stack); level++) {
                int id = stacks.frameId(stack, level);
                total[id] += lastSeenIn[id] == stack + 1 ? 0 : stacks.value(stack);
                lastSeenIn[id] = stack + 1;
            }
            self[stacks.frameId(stack, stacks.depth(stack) - 1)] += stacks.value(stack);
        }
        return IntStream.range(0, self.length)
                .filter(id -> total[id] > 0)
                .mapToObj(id -> new FrameCost(stacks.frames().get(id), self[id], total[id]))
                .sorted(Comparator.comparingDouble(FrameCost::total).reversed())
                .toList();
    }

    /// The frames that call one, or that it calls, each with the cost that flows between them.
    public static List<FrameCost> around(Stacks stacks, Frame frame, boolean callers) {
        int id = stacks.frames().indexOf(frame);
        var builder = new StacksBuilder();
        for (int stack = 0; stack < stacks.size(); stack++) {
            for (int level = 1; level < stacks.depth(stack); level++) {
                if (stacks.frameId(stack, callers ? level : level - 1) == id) {
                    builder.push(builder.idOf(stacks.frame(stack, callers ? level - 1 : level)));
                }
            }
            builder.end(stacks.value(stack), 0, 0);
        }
        return of(builder.build());
    }

    /// The cost of each line of a file, with all that it calls.
    public static Map<Integer, Double> byLine(Stacks stacks, String file) {
        boolean[] inFile = stacks.marks(frame -> frame.file().equals(file));
        var costs = new HashMap<Integer, Double>();
        IntStream.range(0, stacks.size())
                .filter(stack -> stacks.hasAny(stack, inFile))
                .forEach(stack -> stacks.path(stack).stream()
                        .filter(frame -> frame.file().equals(file))
                        .map(Frame::line)
                        .distinct()
                        .forEach(line -> costs.merge(line, stacks.value(stack), Double::sum)));
        return costs;
    }
}
