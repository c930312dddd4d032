package perfchecker.core.profile;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import perfchecker.core.bundle.Bundle;
import perfchecker.core.bundle.Series;
import perfchecker.core.compare.Quantity;
import perfchecker.core.json.Json;
import perfchecker.core.measure.Metric;
import tools.jackson.databind.JsonNode;

/// Finds the profiles in a bundle: among a suite's observations, or in a scenario's evidence.
public final class BundleProfiles {
    private static final Set<String> WEIGHING_METRICS =
            Set.of("julia.cpu.samples", "julia.wall.samples", Metric.BYTES.key());

    private BundleProfiles() {}

    public static List<CallProfile> of(Bundle bundle) {
        Map<List<String>, List<Series>> byRun = bundle.observations().stream()
                .filter(series -> WEIGHING_METRICS.contains(series.field("metric"))
                        && series.fields().path("attributes").has("source_file"))
                .collect(Collectors.groupingBy(
                        series -> List.of(series.field("case_id"), series.field("target_id")),
                        LinkedHashMap::new,
                        Collectors.toList()));
        return Stream.concat(
                        byRun.values().stream().map(BundleProfiles::ofRows), ofScenario(bundle.manifest()).stream())
                .toList();
    }

    private static CallProfile ofRows(List<Series> rows) {
        JsonNode first = rows.getFirst().fields();
        double nanos = first.at("/attributes/nanoseconds_per_sample").doubleValue(0);
        boolean bytes = Json.text(first, "metric").equals(Metric.BYTES.key());
        var builder = new StacksBuilder();
        for (Series row : rows) {
            double weight = Arrays.stream(row.values()).filter(Double::isFinite).sum();
            builder.add(path(row.fields().path("attributes")), nanos > 0 ? nanos * weight : weight, bytes ? 0 : weight);
        }
        Quantity timed = nanos > 0 ? Quantity.of(Metric.TIME) : CallProfile.SAMPLES;
        return CallProfile.imported(
                Json.text(first.path("attributes"), "feature") + " · " + Json.text(first, "target_id"),
                bytes ? Quantity.of(Metric.BYTES) : timed,
                builder.build());
    }

    /// A row names its site apart from its stack. The frames in that site's package folder are the package's.
    private static List<Frame> path(JsonNode attributes) {
        String file = ProfileRows.shortened(Json.text(attributes, "source_file"));
        String folder = file.substring(0, file.lastIndexOf('/') + 1);
        List<String> labels = Json.toStrings(attributes.path("stack"));
        var path = new ArrayList<Frame>();
        for (int level = 0; level < labels.size(); level++) {
            Frame frame = Frame.ofLabel(labels.get(level))
                    .marked(
                            attributes.path("runtime_dispatch").path(level).booleanValue(false),
                            attributes.path("gc_event").path(level).booleanValue(false));
            path.add(frame.from(
                    !folder.isEmpty() && frame.file().startsWith(folder)
                            ? Frame.Origin.PACKAGE
                            : Frame.Origin.LIBRARY));
        }
        if (path.isEmpty()) {
            path.add(new Frame(
                    file.substring(folder.length()),
                    file,
                    attributes.path("source_line").intValue(0),
                    Frame.Origin.PACKAGE));
        }
        if (attributes.has("allocated_type")) {
            path.add(new Frame(Json.text(attributes, "allocated_type"), "", 0, Frame.Origin.TYPE));
        }
        return path;
    }

    /// Tells the scenario's own frames, and those of the packages that it loaded from folders, from the rest.
    private static UnaryOperator<Frame> placing(JsonNode manifest) {
        String root = manifest.at("/source_provenance/path").stringValue("") + "/";
        String source = manifest.at("/scenario/source").stringValue("");
        List<String> developed = manifest.at("/environment_provenance/0/development_sources")
                .valueStream()
                .map(one -> Json.text(one, "path") + "/src/")
                .toList();
        return frame -> {
            boolean inCheckout = root.length() > 1 && frame.file().startsWith(root);
            String file = inCheckout ? frame.file().substring(root.length()) : frame.file();
            Frame.Origin origin = inCheckout || developed.stream().anyMatch(frame.file()::startsWith)
                    ? Frame.Origin.PACKAGE
                    : frame.origin();
            return new Frame(
                    frame.function(), file, frame.line(), frame.file().equals(source) ? Frame.Origin.WORKLOAD : origin);
        };
    }

    private static Optional<CallProfile> ofScenario(JsonNode manifest) {
        JsonNode evidence = manifest.path("scenario_evidence");
        if (!evidence.has("cpu_stacks") && !evidence.has("allocation_sites")) {
            return Optional.empty();
        }
        UnaryOperator<Frame> placed = placing(manifest);
        double nanos = evidence.path("nanoseconds_per_sample").doubleValue(0);
        double evaluations =
                evidence.at("/allocation_profile/profile_evaluations").doubleValue(1);
        var builder = new StacksBuilder();
        for (JsonNode row : evidence.path("cpu_stacks")) {
            double samples = row.path("value").doubleValue(0);
            builder.add(
                    Json.toStrings(row.path("stack")).stream()
                            .map(Frame::ofLabel)
                            .map(placed)
                            .toList(),
                    nanos > 0 ? nanos * samples : samples,
                    samples);
        }
        for (JsonNode row : evidence.path("allocation_sites")) {
            List<Frame> leafFirst = row.path("stack")
                    .valueStream()
                    .map(frame -> Frame.imported(
                            Json.text(frame, "function"),
                            Json.text(frame, "file"),
                            frame.path("line").intValue(0)))
                    .map(placed)
                    .toList();
            builder.add(leafFirst.reversed(), row.path("bytes").doubleValue(0) / evaluations, 0);
        }
        Quantity timed = nanos > 0 ? Quantity.of(Metric.TIME) : CallProfile.SAMPLES;
        return Optional.of(CallProfile.imported(
                Json.text(manifest, "case_id"),
                evidence.has("cpu_stacks") ? timed : Quantity.of(Metric.BYTES),
                builder.build()));
    }
}
