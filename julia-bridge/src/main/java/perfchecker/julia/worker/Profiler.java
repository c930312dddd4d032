package perfchecker.julia.worker;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.core.profile.ProfileKind;
import perfchecker.core.profile.Recording;
import tools.jackson.databind.JsonNode;

/// Profiles one warmed case of a worker. Call [#sample] any number of times, and then [#finish].
public final class Profiler {
    private final Worker worker;
    private final Worker.Defined defined;
    private final ProfileKind kind;
    private final Tuning tuning;
    private long evaluations;
    private double operationNanos;
    private double elapsedNanos;

    /// How closely to look.
    ///
    /// @param time how long the operation itself should run
    /// @param allocationRate the share of allocations to record; it is lowered where there are too many
    public record Tuning(Duration time, double delaySeconds, double allocationRate) {
        public static final Tuning USUAL = new Tuning(Duration.ofSeconds(1), 0.0005, 1);
    }

    public Profiler(Worker worker, Worker.Defined defined, ProfileKind kind, Tuning tuning) {
        this.worker = worker;
        this.defined = defined;
        this.kind = kind;
        this.tuning = tuning;
    }

    /// Why a Julia cannot record a kind of profile.
    public static Optional<String> obstacle(ProfileKind kind, JuliaRuntime julia) {
        return kind == ProfileKind.WALL && !julia.isAtLeast(1, 12)
                ? Optional.of("A wall profile needs Julia 1.12 or later, and this is " + julia.version() + ".")
                : Optional.empty();
    }

    /// Samples for one of several equal parts of the time. Allocations need no sampling.
    public void sample(int parts) {
        if (kind == ProfileKind.ALLOC || operationNanos >= tuning.time.toNanos()) {
            return;
        }
        JsonNode reply = worker.ask(
                defined,
                "sample",
                Map.of(
                        "first",
                        evaluations == 0,
                        "wall",
                        kind == ProfileKind.WALL,
                        "delay",
                        tuning.delaySeconds,
                        "nanos",
                        tuning.time.toNanos() / parts));
        evaluations += reply.path("evaluations").longValue();
        operationNanos += reply.path("nanos").doubleValue();
        elapsedNanos += reply.path("elapsed").doubleValue();
    }

    public Recording finish() {
        if (kind == ProfileKind.ALLOC) {
            JsonNode reply = worker.ask(defined, "allocations", Map.of("rate", tuning.allocationRate));
            return new Recording(kind, reply, reply.path("bytes").doubleValue(), 0);
        }
        JsonNode reply = worker.ask(defined, "stacks", Map.of("wall", kind == ProfileKind.WALL));
        // The wall profiler picks one task at each tick, so only the operation's own time gives it a scale.
        double perSample = kind == ProfileKind.WALL
                ? operationNanos / Math.max(1, reply.path("own").intValue())
                : elapsedNanos / Math.max(1, reply.path("ticks").intValue());
        return new Recording(kind, reply, operationNanos / evaluations, perSample / evaluations);
    }

    /// Samples in one go.
    public Recording record() {
        sample(1);
        return finish();
    }
}
