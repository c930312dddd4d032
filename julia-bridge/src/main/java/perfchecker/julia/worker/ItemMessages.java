package perfchecker.julia.worker;

import java.util.Locale;
import java.util.Map;
import perfchecker.core.items.Block;
import perfchecker.core.items.ItemSample;
import perfchecker.core.items.Outline;
import perfchecker.core.items.TestItem;
import perfchecker.core.json.Json;
import perfchecker.core.measure.Status;
import tools.jackson.databind.JsonNode;

/// How test items travel to a worker, and what it says about them.
final class ItemMessages {
    private static final double NANOS_PER_SECOND = 1e9;

    private ItemMessages() {}

    /// The fields that tell a worker what to run.
    static Map<String, Object> describe(TestItem item, String packageName) {
        return Map.of(
                "kind",
                "item",
                "package",
                packageName,
                "item",
                describe(item.block()),
                "setups",
                item.setups().stream().map(ItemMessages::describe).toList());
    }

    private static Map<String, Object> describe(Block block) {
        return Map.of("file", block.source().path(), "text", block.source().text(), "index", block.index());
    }

    static Outline outline(JsonNode reply) {
        return new Outline(
                reply.path("declarations")
                        .valueStream()
                        .map(ItemMessages::declaration)
                        .toList(),
                reply.has("fault")
                        ? new Outline.SyntaxError(reply.path("line").intValue(), Json.text(reply, "fault"))
                        : null);
    }

    private static Outline.Declaration declaration(JsonNode reply) {
        return new Outline.Declaration(
                Outline.Kind.valueOf(Json.text(reply, "kind").toUpperCase(Locale.ROOT)),
                reply.path("line").intValue(),
                Json.text(reply, "name"),
                Json.toStrings(reply.path("tags")),
                Json.toStrings(reply.path("setups")),
                Json.toStrings(reply.path("imports")),
                reply.path("default_imports").booleanValue(false),
                reply.path("skipped").booleanValue(false),
                Json.text(reply, "fault"));
    }

    static ItemSample sample(JsonNode reply) {
        if (reply.path("skipped").booleanValue()) {
            return ItemSample.SKIPPED;
        }
        var counts = new ItemSample.Counts(
                reply.path("passes").intValue(),
                reply.path("failures").intValue(),
                reply.path("errors").intValue(),
                reply.path("broken").intValue());
        double seconds = reply.path("nanos").doubleValue() / NANOS_PER_SECOND;
        var cost = new ItemSample.Cost(
                seconds,
                // Several threads may compile at once.
                Math.min(seconds, reply.path("compile_nanos").doubleValue() / NANOS_PER_SECOND),
                reply.path("load_nanos").doubleValue() / NANOS_PER_SECOND,
                reply.path("bytes").longValue());
        return new ItemSample(Status.COMPLETE, false, counts, cost, Causes.ofItem(Json.text(reply, "message")));
    }
}
