package perfchecker.core.profile;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import perfchecker.core.json.Json;
import tools.jackson.databind.node.ObjectNode;

/// What is charged to one line, or to one allocated type.
///
/// @param count of its samples or allocations
/// @param variance of its value, from sampling
public record Site(Frame frame, double value, double count, double variance) {
    private static final double SMALLEST_SLICE = 0.05;

    /// By the innermost line in the package, largest first.
    public static List<Site> byLine(CallProfile profile) {
        return grouped(
                profile, profile.stacks()::site, frame -> frame.file().isEmpty() ? frame.function() : frame.place());
    }

    /// By what was allocated. Empty if the profile does not say.
    public static List<Site> byType(CallProfile profile) {
        Stacks stacks = profile.stacks();
        return grouped(profile, stack -> stacks.frame(stack, stacks.depth(stack) - 1), Frame::function).stream()
                .filter(site -> site.frame.origin() == Frame.Origin.TYPE)
                .toList();
    }

    private static List<Site> grouped(CallProfile profile, IntFunction<Frame> charged, Function<Frame, String> key) {
        Stacks stacks = profile.stacks();
        var sites = new LinkedHashMap<String, Site>();
        for (int stack = 0; stack < stacks.size(); stack++) {
            double value = stacks.value(stack);
            double variance = profile.exact() || stacks.count(stack) == 0 ? 0 : value * value / stacks.count(stack);
            Frame frame = charged.apply(stack);
            sites.merge(key.apply(frame), new Site(frame, value, stacks.count(stack), variance), Site::plus);
        }
        return sites.values().stream()
                .sorted(Comparator.comparingDouble(Site::value).reversed())
                .toList();
    }

    Site plus(Site other) {
        return new Site(
                value >= other.value ? frame : other.frame,
                value + other.value,
                count + other.count,
                variance + other.variance);
    }

    /// For a pie: the sites with less than 5% each become one.
    public static List<Site> slices(List<Site> sites) {
        double least = SMALLEST_SLICE * sites.stream().mapToDouble(Site::value).sum();
        List<Site> small = sites.stream().filter(site -> site.value < least).toList();
        if (small.size() < 2) {
            return sites;
        }
        Site rest = small.stream().reduce(Site::plus).orElseThrow();
        var others = new Frame(small.size() + " others", "", 0, Frame.Origin.LIBRARY);
        return Stream.concat(
                        sites.stream().filter(site -> site.value >= least),
                        Stream.of(new Site(others, rest.value, rest.count, 0)))
                .toList();
    }

    /// Its line, or else its name.
    public String title() {
        return frame.file().isEmpty() ? frame.function() : frame.place();
    }

    public ObjectNode toJson() {
        return Json.object()
                .put("file", frame.file())
                .put("line", frame.line())
                .put("function", frame.function())
                .put("value", value)
                .put("count", count);
    }
}
