package perfchecker.core.profile;

import java.util.Locale;

/// How stacks are merged, thinned and turned before they are shown.
///
/// @param foldLibraries whether a call into Julia or a dependency hides what it calls in turn
/// @param inverted whether stacks begin where the cost arises
/// @param filter keeps only stacks with a frame that mentions it
public record StackOptions(boolean byLine, boolean foldLibraries, boolean inverted, String filter) {
    public Stacks apply(Stacks stacks) {
        String text = filter.strip().toLowerCase(Locale.ROOT);
        boolean[] library = stacks.marks(frame -> frame.origin() == Frame.Origin.LIBRARY);
        // Where nothing is known to be the package's, folding would leave only the roots.
        boolean folding =
                foldLibraries && stacks.frames().stream().anyMatch(frame -> frame.origin() == Frame.Origin.PACKAGE);
        if (!folding
                && !inverted
                && text.isEmpty()
                && (byLine || stacks.frames().stream().allMatch(frame -> frame.line() == 0))) {
            return stacks;
        }
        boolean[] wanted = stacks.marks(frame -> frame.mentions(text));
        var builder = new StacksBuilder();
        int[] ids = stacks.frames().stream()
                .mapToInt(frame -> builder.idOf(byLine ? frame : frame.at(0)))
                .toArray();
        for (int stack = 0; stack < stacks.size(); stack++) {
            if (stacks.hasAny(stack, wanted)) {
                for (int step = 0; step < stacks.depth(stack); step++) {
                    int level = inverted ? stacks.depth(stack) - 1 - step : step;
                    if (!folding
                            || level == 0
                            || !library[stacks.frameId(stack, level)]
                            || !library[stacks.frameId(stack, level - 1)]) {
                        builder.push(ids[stacks.frameId(stack, level)]);
                    }
                }
                builder.end(stacks.value(stack), stacks.count(stack), stacks.before(stack));
            }
        }
        return builder.build();
    }
}
