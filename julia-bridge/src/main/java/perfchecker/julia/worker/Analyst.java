package perfchecker.julia.worker;

import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import perfchecker.core.cases.Case;
import perfchecker.core.cases.CaseId;
import perfchecker.core.cases.Collector;
import perfchecker.core.cases.Scenario;
import perfchecker.core.cases.Workload;
import perfchecker.core.diagnosis.Analyzer;
import perfchecker.core.measure.Correctness;
import perfchecker.core.profile.Frame;
import perfchecker.core.profile.ProfileKind;
import perfchecker.core.profile.Stacks;
import tools.jackson.databind.JsonNode;

/// A worker that can also analyse. Every request may fail with a [WorkerFailure].
public final class Analyst implements AutoCloseable {
    private static final int SAMPLES = 5;
    private static final Profiler.Tuning SHORT_PROFILE = new Profiler.Tuning(Duration.ofMillis(300), 0.0005, 1);

    private final WorkerChannel channel;
    private final Worker worker;
    private final Duration timeout;
    private final Map<CaseId, Loaded> loaded = new HashMap<>();

    private record Loaded(Worker.Defined defined, double seconds) {}

    Analyst(WorkerChannel channel, Duration timeout) {
        this.channel = channel;
        this.worker = new Worker(channel, timeout);
        this.timeout = timeout;
    }

    public boolean isAlive() {
        return worker.isAlive();
    }

    /// Loads a package ahead of the requests, since precompiling it may outlast their timeout.
    public void load(String name) {
        worker.importPackage(name);
    }

    /// The worker's readings.
    ///
    /// @param folders those of the user's own code
    /// @param snapshot where `heap` writes
    public JsonNode analyse(Scenario scenario, Analyzer analyzer, List<Path> folders, Path snapshot) {
        Loaded own = define(scenario);
        Map<String, Object> request = request(analyzer);
        request.putAll(Map.of(
                "folders",
                folders.stream().map(Path::toString).toList(),
                "samples",
                SAMPLES,
                "file",
                snapshot.toString()));
        JsonNode reply = worker.ask(own.defined, "analyse", request);
        if (analyzer == Analyzer.LATENCY) {
            reply.withObjectProperty("measurements").put("load_seconds", own.seconds);
        }
        return reply;
    }

    /// Runs Aqua's checks on a package.
    public JsonNode checkQuality(String packageName) {
        Map<String, Object> request = request(Analyzer.AQUA);
        request.putAll(Map.of("type", "aqua", "package", packageName));
        return channel.ask(request, timeout, false);
    }

    /// What the oracle of a scenario has said, if no request has failed.
    public Correctness correctness(Scenario scenario) {
        return define(scenario).defined.correctness();
    }

    /// A short CPU profile, with absolute paths.
    public Stacks profile(Scenario scenario) {
        Worker.Defined defined = define(scenario).defined;
        worker.warmUp(defined, 0);
        return new Profiler(worker, defined, ProfileKind.CPU, SHORT_PROFILE)
                .record()
                .stacks(_ -> Frame.Origin.LIBRARY);
    }

    private Loaded define(Scenario scenario) {
        return loaded.computeIfAbsent(scenario.id(), id -> {
            long start = System.nanoTime();
            var operation =
                    new Case.WarmOperation(id, Workload.Factory.of(scenario, scenario.source()), Collector.TIMER);
            return new Loaded(worker.define(operation, "", 1, 0), (System.nanoTime() - start) / 1e9);
        });
    }

    private static Map<String, Object> request(Analyzer analyzer) {
        var request = new HashMap<String, Object>(Map.of("tool", analyzer.key()));
        analyzer.provider()
                .ifPresent(provider -> request.putAll(Map.of("provider", provider.name(), "uuid", provider.uuid())));
        return request;
    }

    @Override
    public void close() {
        worker.close();
    }
}
