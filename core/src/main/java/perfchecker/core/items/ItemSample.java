package perfchecker.core.items;

import perfchecker.core.json.Json;
import perfchecker.core.measure.Status;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// One run of an item in a process of its own.
///
/// @param message what failed; empty if nothing did
public record ItemSample(Status status, boolean skipped, Counts counts, Cost cost, String message) {
    /// The assertions, by how they ended. An error outside any assertion counts too.
    public record Counts(int passes, int failures, int errors, int broken) {}

    /// What the item took, from its first setup to its last statement.
    ///
    /// @param seconds all but loading packages
    /// @param compileSeconds the part of `seconds` that the compiler took
    /// @param bytes allocated within `seconds`
    public record Cost(double seconds, double compileSeconds, double loadSeconds, long bytes) {}

    /// A skipped item counts as one broken test, as it does for test runners.
    public static final ItemSample SKIPPED =
            new ItemSample(Status.COMPLETE, true, new Counts(0, 0, 0, 1), new Cost(0, 0, 0, 0), "");

    /// A sample that did not get to the item's end.
    public static ItemSample unfinished(Status status, String message) {
        return new ItemSample(status, false, new Counts(0, 0, 0, 0), new Cost(0, 0, 0, 0), message);
    }

    public ItemSample with(Status newStatus, String newMessage) {
        return new ItemSample(newStatus, skipped, counts, cost, newMessage);
    }

    public ItemOutcome outcome() {
        if (status != Status.COMPLETE) {
            return status == Status.CANCELLED ? ItemOutcome.CANCELLED : ItemOutcome.NOT_COMPLETED;
        }
        if (skipped) {
            return ItemOutcome.SKIPPED;
        }
        if (counts.failures + counts.errors > 0) {
            return ItemOutcome.FAILED;
        }
        return counts.passes > 0 ? ItemOutcome.VALIDATED : ItemOutcome.NO_ASSERTIONS;
    }

    ObjectNode toJson() {
        String correctness = switch (outcome()) {
            case VALIDATED -> "passed";
            case FAILED, SKIPPED, NO_ASSERTIONS -> "not_passed";
            case NOT_COMPLETED, CANCELLED -> "not_checked";
        };
        ObjectNode json = Json.object()
                .put("status", Json.key(status))
                .put("correctness", correctness)
                .put("skipped", skipped)
                .put("passes", counts.passes)
                .put("failures", counts.failures)
                .put("errors", counts.errors)
                .put("broken", counts.broken);
        if (cost.seconds > 0) {
            json.put("seconds", cost.seconds)
                    .put("compile_seconds", cost.compileSeconds)
                    .put("load_seconds", cost.loadSeconds)
                    .put("bytes", cost.bytes);
        }
        return message.isEmpty() ? json : json.put("message", message);
    }

    static ItemSample read(JsonNode json) {
        return new ItemSample(
                Json.constant(Status.class, Json.text(json, "status"), "The status of a sample"),
                json.path("skipped").booleanValue(false),
                new Counts(
                        json.path("passes").intValue(0),
                        json.path("failures").intValue(0),
                        json.path("errors").intValue(0),
                        json.path("broken").intValue(0)),
                new Cost(
                        json.path("seconds").doubleValue(0),
                        json.path("compile_seconds").doubleValue(0),
                        json.path("load_seconds").doubleValue(0),
                        json.path("bytes").longValue(0)),
                Json.text(json, "message"));
    }
}
