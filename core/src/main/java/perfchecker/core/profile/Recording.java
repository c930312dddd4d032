package perfchecker.core.profile;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import perfchecker.core.TextFiles;
import perfchecker.core.json.Json;
import perfchecker.core.report.Units;
import tools.jackson.databind.JsonNode;

/// What a worker's profiler gave, with frames as Julia names them.
///
/// @param reply the worker's: `frames` as `[function, file, line, dispatches, collects]`, and `stacks`
/// @param perEvaluation the measured nanoseconds or bytes of one evaluation
/// @param perSample the nanoseconds of one evaluation that a sample stands for; unused for allocations
public record Recording(ProfileKind kind, JsonNode reply, double perEvaluation, double perSample) {

    /// The share of allocations that was recorded.
    public double rate() {
        return reply.path("rate").doubleValue(1);
    }

    /// The measured number of allocations of one evaluation.
    public double allocations() {
        return reply.path("allocations").doubleValue(0);
    }

    /// With absolute paths. Allocated bytes are scaled to add up to the measured total.
    ///
    /// @param origin says whose a file is
    public Stacks stacks(Function<String, Frame.Origin> origin) {
        return stacks(origin, file -> file);
    }

    private Stacks stacks(Function<String, Frame.Origin> origin, UnaryOperator<String> shown) {
        var builder = new StacksBuilder();
        int[] ids = reply.path("frames")
                .valueStream()
                .map(frame -> new Frame(
                        frame.path(0).stringValue(),
                        shown.apply(frame.path(1).stringValue()),
                        frame.path(2).intValue(),
                        origin.apply(frame.path(1).stringValue()),
                        frame.path(3).booleanValue(),
                        frame.path(4).booleanValue()))
                .mapToInt(builder::idOf)
                .toArray();
        boolean allocating = kind == ProfileKind.ALLOC;
        double scale = allocating ? perEvaluation / Math.max(1, sum("bytes")) : perSample;
        for (JsonNode stack : reply.path("stacks")) {
            stack.path("frames").forEach(id -> builder.push(ids[id.intValue()]));
            if (allocating) {
                builder.push(builder.idOf(new Frame(Json.text(stack, "type"), "", 0, Frame.Origin.TYPE)));
            }
            double count = stack.path("count").doubleValue();
            builder.end(scale * (allocating ? stack.path("bytes").doubleValue() : count), count, 0);
        }
        return builder.build();
    }

    private double sum(String field) {
        return reply.path("stacks")
                .valueStream()
                .mapToDouble(stack -> stack.path(field).doubleValue(0))
                .sum();
    }

    /// The profile of a revision that ran from `packageFolder`, with the text of its files.
    ///
    /// @param export the top of that revision's files
    public CallProfile toProfile(String title, Path export, Path packageFolder) {
        var sources = new TreeMap<String, String>();
        UnaryOperator<String> shown = file -> {
            if (!isBelow(file, export)) {
                return file;
            }
            Path path = Path.of(file).normalize();
            String relative = packageFolder.relativize(path).toString().replace(File.separatorChar, '/');
            if (Files.isRegularFile(path)) {
                sources.computeIfAbsent(relative, _ -> TextFiles.read(path));
            }
            return relative;
        };
        Function<String, Frame.Origin> origin = file -> {
            if (!isBelow(file, export)) {
                return Frame.Origin.LIBRARY;
            }
            return Stream.of("perf", "benchmark").anyMatch(folder -> isBelow(file, packageFolder.resolve(folder)))
                    ? Frame.Origin.WORKLOAD
                    : Frame.Origin.PACKAGE;
        };
        return new CallProfile(
                title,
                kind.quantity(),
                stacks(origin, shown),
                kind == ProfileKind.ALLOC && rate() == 1,
                note(),
                sources);
    }

    public static boolean isBelow(String file, Path folder) {
        return file.startsWith(folder + File.separator);
    }

    /// How it was recorded, or why nothing was.
    public String note() {
        String total = kind.quantity().format(perEvaluation);
        String events = Units.count(sum("count"));
        if (kind != ProfileKind.ALLOC) {
            return sum("count") > 0
                    ? events + " samples. One evaluation took " + total + " under the profiler."
                    : "No sample fell inside the operation, which took " + total
                            + ". It is too short beside its set-up, or it only waits: a wall profile shows waiting.";
        }
        if (perEvaluation == 0) {
            return "The operation allocates nothing.";
        }
        String recorded = rate() == 1
                ? "All were recorded."
                : Units.share(rate()) + " were recorded, so a rare large one may be missed.";
        return total + " in " + Units.count(allocations()) + " allocations. " + recorded;
    }
}
