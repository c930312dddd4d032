package perfchecker.core.profile;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import perfchecker.core.UserError;
import perfchecker.core.compare.Quantity;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import perfchecker.core.measure.Metric;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/// The file format of speedscope. What it has no field for is in fields of our own, which speedscope ignores.
final class SpeedscopeFormat {
    private static final Map<String, Double> NANOS_BY_UNIT =
            Map.of("nanoseconds", 1.0, "microseconds", 1e3, "milliseconds", 1e6, "seconds", 1e9);
    private static final String OWN = "perfchecker";

    private final Path file;
    private final List<List<int[]>> samplesByProfile = new ArrayList<>();

    private SpeedscopeFormat(Path file) {
        this.file = file;
    }

    static void write(CallProfile profile, Writer out) throws IOException {
        Stacks stacks = profile.stacks();
        ObjectNode own = Json.object().put("exact", profile.exact()).put("note", profile.note());
        profile.sources().forEach(own.putObject("sources")::put);
        ArrayNode counts = own.putArray("counts");
        ObjectNode sampled = Json.object()
                .put("type", "sampled")
                .put("name", profile.title())
                .put(
                        "unit",
                        Map.of("ns", "nanoseconds", "By", "bytes")
                                .getOrDefault(profile.quantity().unit(), "none"))
                .put("startValue", 0)
                .put("endValue", stacks.total())
                .set(OWN, own);
        ArrayNode weights = sampled.putArray("weights");
        ArrayNode samples = sampled.putArray("samples");
        for (int stack = 0; stack < stacks.size(); stack++) {
            ArrayNode path = samples.addArray();
            for (int level = 0; level < stacks.depth(stack); level++) {
                path.add(stacks.frameId(stack, level));
            }
            weights.add(stacks.value(stack));
            counts.add(stacks.count(stack));
        }
        out.write(CanonicalJson.write(Json.object()
                .put("$schema", "https://www.speedscope.app/file-format-schema.json")
                .put("exporter", "PerfChecker Workbench")
                .put("name", profile.title())
                .set("shared", Json.object().set("frames", Json.array(stacks.frames(), SpeedscopeFormat::toJson)))
                .set("profiles", Json.array().add(sampled))));
    }

    private static JsonNode toJson(Frame frame) {
        return Json.object()
                .put("name", frame.function())
                .put("file", frame.file())
                .put("line", frame.line())
                .set(
                        OWN,
                        Json.object()
                                .put("origin", Json.key(frame.origin()))
                                .put("dispatches", frame.dispatches())
                                .put("collects", frame.collects()));
    }

    static List<CallProfile> read(Path file) {
        var format = new SpeedscopeFormat(file);
        JsonNode document = Json.read(file, format::document);
        if (!document.at("/shared/frames").isArray()
                || document.path("profiles").isEmpty()) {
            throw format.problem("it needs `shared.frames` and at least one of `profiles`");
        }
        List<Frame> frames = document.at("/shared/frames")
                .valueStream()
                .map(SpeedscopeFormat::frame)
                .toList();
        return IntStream.range(0, document.path("profiles").size())
                .mapToObj(index -> format.profile(document.path("profiles").path(index), index, frames))
                .toList();
    }

    /// The samples are nearly all of a file, so they go into arrays and not into the tree.
    private JsonNode document(JsonParser parser) {
        return object(parser, "profiles", () -> {
            ArrayNode profiles = Json.array();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                samplesByProfile.add(new ArrayList<>());
                profiles.add(object(parser, "samples", () -> readSamples(parser, samplesByProfile.getLast())));
            }
            return profiles;
        });
    }

    private JsonNode object(JsonParser parser, String arrayField, Supplier<JsonNode> readArray) {
        if (!parser.isExpectedStartObjectToken()) {
            throw problem(
                    "an object is expected at line " + parser.currentLocation().getLineNr());
        }
        ObjectNode object = Json.object();
        for (String name = parser.nextName(); name != null; name = parser.nextName()) {
            boolean special = parser.nextToken() == JsonToken.START_ARRAY && name.equals(arrayField);
            object.set(name, special ? readArray.get() : Json.currentValue(parser));
        }
        return object;
    }

    private JsonNode readSamples(JsonParser parser, List<int[]> samples) {
        int[] path = new int[64];
        while (parser.nextToken() == JsonToken.START_ARRAY) {
            int depth = 0;
            while (parser.nextToken() == JsonToken.VALUE_NUMBER_INT) {
                path = depth == path.length ? Arrays.copyOf(path, 2 * depth) : path;
                path[depth++] = parser.getIntValue();
            }
            if (parser.currentToken() != JsonToken.END_ARRAY) {
                break;
            }
            samples.add(Arrays.copyOf(path, depth));
        }
        if (parser.currentToken() != JsonToken.END_ARRAY) {
            throw problem("sample " + (samples.size() + 1) + " is not a list of frame numbers");
        }
        return Json.array();
    }

    private static Frame frame(JsonNode frame) {
        String name = Json.text(frame, "name");
        Frame plain = frame.has("file")
                ? Frame.imported(
                        name, Json.text(frame, "file"), frame.path("line").intValue(0))
                : Frame.ofLabel(name);
        JsonNode own = frame.path(OWN);
        return own.isObject()
                ? plain.from(Json.constant(Frame.Origin.class, Json.text(own, "origin"), "An origin"))
                        .marked(
                                own.path("dispatches").booleanValue(false),
                                own.path("collects").booleanValue(false))
                : plain;
    }

    private CallProfile profile(JsonNode profile, int index, List<Frame> frames) {
        String unit = Json.text(profile, "unit");
        double scale = NANOS_BY_UNIT.getOrDefault(unit, 1.0);
        var builder = new StacksBuilder();
        int[] ids = frames.stream().mapToInt(builder::idOf).toArray();
        JsonNode own = profile.path(OWN);
        switch (Json.text(profile, "type")) {
            case "sampled" -> addSamples(samplesByProfile.get(index), profile, scale, ids, builder);
            case "evented" -> addEvents(profile.path("events"), scale, ids, builder);
            default -> throw problem("profile " + (index + 1) + " is neither `sampled` nor `evented`");
        }
        Quantity quantity = NANOS_BY_UNIT.containsKey(unit) ? Quantity.of(Metric.TIME) : CallProfile.SAMPLES;
        CallProfile plain = CallProfile.imported(
                profile.path("name").stringValue(String.valueOf(file.getFileName())),
                unit.equals("bytes") ? Quantity.of(Metric.BYTES) : quantity,
                builder.build());
        Map<String, String> sources = own.path("sources")
                .propertyStream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, source -> source.getValue().stringValue("")));
        return new CallProfile(
                plain.title(),
                plain.quantity(),
                plain.stacks(),
                own.path("exact").booleanValue(false),
                own.path("note").stringValue(plain.note()),
                sources);
    }

    private void addSamples(List<int[]> samples, JsonNode profile, double scale, int[] ids, StacksBuilder builder) {
        JsonNode weights = profile.path("weights");
        if (weights.size() != samples.size()) {
            throw problem("it has " + samples.size() + " samples and " + weights.size() + " weights");
        }
        JsonNode counts = profile.path(OWN).path("counts");
        boolean counted = Json.text(profile, "unit").equals("none");
        for (int index = 0; index < samples.size(); index++) {
            for (int frame : samples.get(index)) {
                builder.push(idOf(frame, ids));
            }
            double weight = weights.path(index).doubleValue(-1);
            if (weight < 0 || !Double.isFinite(scale * weight)) {
                throw problem("weight " + (index + 1) + " is not a number of 0 or more");
            }
            builder.end(scale * weight, counts.path(index).doubleValue(counted ? weight : 0), 0);
        }
    }

    private void addEvents(JsonNode events, double scale, int[] ids, StacksBuilder builder) {
        var open = new ArrayList<Integer>();
        double last = Double.NEGATIVE_INFINITY;
        for (int index = 0; index < events.size(); index++) {
            JsonNode event = events.path(index);
            double at = event.path("at").doubleValue(Double.NaN);
            int id = idOf(event.path("frame").intValue(-1), ids);
            boolean opens = Json.text(event, "type").equals("O");
            if (!Double.isFinite(at) || at < last || (!opens && (open.isEmpty() || open.getLast() != id))) {
                throw problem(
                        "event " + (index + 1) + " goes back in time, or closes a frame that is not the innermost");
            }
            open.forEach(builder::push);
            builder.end(scale * (at - last), 0, 0);
            last = at;
            if (opens) {
                open.add(id);
            } else {
                open.removeLast();
            }
        }
    }

    private int idOf(int frame, int[] ids) {
        if (frame < 0 || frame >= ids.length) {
            throw problem("it refers to frame " + frame + ", and has " + ids.length);
        }
        return ids[frame];
    }

    private UserError problem(String cause) {
        return new UserError(file + " is no speedscope profile: " + cause + ".");
    }
}
