package perfchecker.core.profile;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// A recording as PerfChecker.jl's bundles hold one.
///
/// @param stacks with the frames of the measured package marked as such
public record ProfileRows(Recording recording, Stacks stacks) {
    private static final int PATH_PARTS = 3;

    /// One site or stack.
    ///
    /// @param count of its samples or allocations
    public record Row(ObjectNode attributes, double value, double count) {}

    /// The frames below some folders count as the package's.
    public static ProfileRows of(Recording recording, List<Path> packageFolders) {
        return new ProfileRows(
                recording,
                recording.stacks(file -> packageFolders.stream().anyMatch(folder -> Recording.isBelow(file, folder))
                        ? Frame.Origin.PACKAGE
                        : Frame.Origin.LIBRARY));
    }

    /// Why a profile of time is of no use, if no sample reached the package.
    public Optional<String> shortfall() {
        if (recording.kind() == ProfileKind.ALLOC || !ofLines().isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(
                stacks.size() == 0
                        ? recording.note()
                        : "No sample fell inside the package. Name the packages to profile in the option `targets`.");
    }

    static String shortened(String file) {
        List<String> parts = List.of(file.split("[/\\\\]", -1));
        return String.join("/", parts.subList(Math.max(0, parts.size() - PATH_PARTS), parts.size()));
    }

    /// The stacks that reach the package, from its outermost frame on, heaviest first. Past `most`, the rest are one
    /// row.
    public List<Row> ofStacks(int most) {
        List<Row> rows = heaviestFirst()
                .filter(stack -> stacks.site(stack).origin() == Frame.Origin.PACKAGE)
                .map(this::row)
                .toList();
        if (rows.size() <= most) {
            return rows;
        }
        List<Row> tail = rows.subList(most - 1, rows.size());
        ObjectNode other = Json.object()
                .put("source_file", "[other]")
                .put("source_line", 0)
                .set("stack", Json.array().add("Other sampled stacks"));
        return Stream.concat(
                        rows.stream().limit(most - 1),
                        Stream.of(new Row(
                                other,
                                tail.stream().mapToDouble(Row::value).sum(),
                                tail.stream().mapToDouble(Row::count).sum())))
                .toList();
    }

    /// The lines of the package that allocate.
    public List<Row> ofLines() {
        return Site.byLine(CallProfile.imported("", recording.kind().quantity(), stacks)).stream()
                .filter(site -> site.frame().origin() == Frame.Origin.PACKAGE)
                .map(site -> new Row(siteOf(site.frame()), site.value(), site.count()))
                .toList();
    }

    private Stream<Integer> heaviestFirst() {
        return IntStream.range(0, stacks.size())
                .boxed()
                .sorted(Comparator.comparingDouble(stacks::value).reversed());
    }

    private List<Frame> code(int stack) {
        return stacks.path(stack).stream()
                .filter(frame -> frame.origin() != Frame.Origin.TYPE)
                .toList();
    }

    private Row row(int stack) {
        List<Frame> path = code(stack).stream()
                .dropWhile(frame -> frame.origin() != Frame.Origin.PACKAGE)
                .toList();
        ObjectNode attributes = siteOf(stacks.site(stack))
                .set(
                        "stack",
                        Json.strings(path.stream()
                                .map(frame -> new Frame(
                                                frame.function(), shortened(frame.file()), frame.line(), frame.origin())
                                        .label())
                                .toList()));
        if (recording.kind() == ProfileKind.ALLOC) {
            attributes.put("allocated_type", stacks.path(stack).getLast().function());
        } else {
            attributes.put("nanoseconds_per_sample", recording.perSample());
            path.forEach(
                    frame -> attributes.withArrayProperty("runtime_dispatch").add(frame.dispatches()));
            path.forEach(frame -> attributes.withArrayProperty("gc_event").add(frame.collects()));
        }
        return new Row(attributes, stacks.value(stack), stacks.count(stack));
    }

    private static ObjectNode siteOf(Frame frame) {
        return Json.object().put("source_file", frame.file()).put("source_line", frame.line());
    }

    /// The fields that a scenario's evidence gains. Equal stacks are one entry, and the heaviest come first.
    public ObjectNode asEvidence() {
        ObjectNode evidence = Json.object().put("profile_text", recording.note());
        if (recording.kind() != ProfileKind.ALLOC) {
            return evidence.put("nanoseconds_per_sample", recording.perSample())
                    .put(
                            "profile_samples",
                            Math.round(
                                    heaviestFirst().mapToDouble(stacks::count).sum()))
                    .set(
                            "cpu_stacks",
                            Json.array(
                                    heaviestFirst().toList(),
                                    stack -> Json.object()
                                            .put("value", Math.round(stacks.count(stack)))
                                            .set(
                                                    "stack",
                                                    Json.strings(code(stack).stream()
                                                            .map(Frame::label)
                                                            .toList()))));
        }
        return evidence.put("profile_samples", stacks.size())
                .put("sampling_rate", recording.rate())
                .set("allocation_profile", allocationSummary())
                .set(
                        "allocation_sites",
                        Json.array(
                                heaviestFirst()
                                        .filter(stack -> !code(stack).isEmpty())
                                        .toList(),
                                this::allocationSite));
    }

    private JsonNode allocationSite(int stack) {
        List<Frame> leafFirst = code(stack).reversed();
        Function<Frame, ObjectNode> place =
                frame -> Json.object().put("file", frame.file()).put("line", frame.line());
        return place.apply(leafFirst.getFirst())
                .put("bytes", Math.round(stacks.value(stack)))
                .set("stack", Json.array(leafFirst, frame -> place.apply(frame).put("function", frame.function())));
    }

    public JsonNode allocationSummary() {
        String lacking = recording.perEvaluation() == 0 ? "zero_allocations" : "no_samples";
        return Json.object()
                .put("schema_version", "perfchecker-allocation-profile/1")
                .put("status", stacks.size() > 0 ? "complete" : lacking)
                .put("message", recording.note())
                .put("total_bytes", Math.round(recording.perEvaluation()))
                .put("total_allocations", Math.round(recording.allocations()))
                .put("sample_rate", recording.rate())
                .put("profile_evaluations", 1);
    }
}
