package perfchecker.julia.suite;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import perfchecker.core.cases.Case;
import perfchecker.core.cases.CaseId;
import perfchecker.core.cases.Collector;
import perfchecker.core.cases.Workload;
import perfchecker.core.measure.Samples;
import perfchecker.core.network.NetworkCollector;
import perfchecker.core.network.Traffic;
import perfchecker.core.profile.ProfileKind;
import perfchecker.core.profile.Recording;
import perfchecker.core.suite.FeatureOptions;
import perfchecker.core.suite.Qualification;
import perfchecker.core.suite.ResourceEnvelope;
import perfchecker.core.suite.RunStatus;
import perfchecker.julia.worker.Profiler;
import perfchecker.julia.worker.TrafficMeter;
import perfchecker.julia.worker.Worker;
import perfchecker.julia.worker.WorkerFailure;
import tools.jackson.databind.JsonNode;

/// Measures one feature in a worker that serves nothing else.
public final class FeatureRunner {
    private static final int MOST_SAMPLES_PER_REQUEST = 2000;

    private final Worker worker;
    private final Workload.FeatureFile workload;
    private final Collector collector;
    private Qualification qualification = Qualification.NONE;
    private Samples samples = Samples.NONE;
    private @Nullable ResourceEnvelope resources;
    private @Nullable Recording recording;
    private @Nullable Traffic traffic;

    /// How it ended.
    ///
    /// @param message the cause, unless it passed
    public record Outcome(
            RunStatus status,
            String message,
            Qualification qualification,
            Samples samples,
            @Nullable ResourceEnvelope resources,
            @Nullable Recording recording,
            @Nullable Traffic traffic) {}

    public FeatureRunner(Worker worker, Workload.FeatureFile workload, Collector collector) {
        this.worker = worker;
        this.workload = workload;
        this.collector = collector;
    }

    /// Runs the probes only.
    public Outcome probe() {
        return attempt(false);
    }

    public Outcome measure() {
        return attempt(true);
    }

    private Outcome attempt(boolean measuring) {
        try {
            int seed = new SplittableRandom().nextInt(Integer.MAX_VALUE);
            Worker.Defined defined = worker.define(
                    new Case.WarmOperation(CaseId.of(workload.feature().id()), workload, collector), "", seed, 0);
            qualification = worker.qualify(defined, workload.feature(), measuring);
            Outcome outcome = qualification
                    .blockage()
                    .map(cause -> ended(RunStatus.BLOCKED, cause))
                    .or(() -> qualification.objection().map(cause -> ended(RunStatus.INVALID, cause)))
                    .orElseGet(() -> measuring ? collect(defined, seed) : ended(RunStatus.PASS, ""));
            worker.finish();
            return outcome;
        } catch (WorkerFailure e) {
            return ended(RunStatus.ERROR, e.failure().message());
        }
    }

    private Outcome collect(Worker.Defined defined, int seed) {
        FeatureOptions options = workload.options();
        String probe = options.externalMemoryProbe();
        JsonNode before = options.watchesResources() ? worker.memory(defined, probe) : null;
        Instant start = Instant.now();
        Optional<NetworkCollector> network = workload.feature().networkCollector();
        if (network.isPresent()) {
            try {
                traffic = new TrafficMeter(worker, defined, network.get()).record(options.networking(network.get()));
            } catch (Traffic.Uncountable e) {
                return ended(RunStatus.ERROR, String.valueOf(e.getMessage()));
            }
        } else {
            workload.feature()
                    .profileKind()
                    .ifPresentOrElse(
                            kind -> recording = profile(defined, kind),
                            () -> samples = sample(defined, options.sampling(collector), seed));
        }
        if (before == null) {
            return ended(RunStatus.PASS, "");
        }
        resources = new ResourceEnvelope(
                Duration.between(start, Instant.now()), !probe.isEmpty(), before, worker.memory(defined, probe));
        List<String> violations = resources.violations(options);
        return ended(violations.isEmpty() ? RunStatus.PASS : RunStatus.INVALID, String.join(" ", violations));
    }

    private Recording profile(Worker.Defined defined, ProfileKind kind) {
        FeatureOptions.Profiling wanted = workload.options().profiling();
        worker.warmUp(defined, 0);
        return new Profiler(
                        worker,
                        defined,
                        kind,
                        new Profiler.Tuning(wanted.time(), wanted.delaySeconds(), wanted.allocationRate()))
                .record();
    }

    /// Asks for as many samples at a time as the time left is likely to allow.
    private Samples sample(Worker.Defined defined, FeatureOptions.Sampling sampling, int seed) {
        worker.run(defined, new Worker.BatchPlan(1, 1, 0), seed, Worker.ANY_CORE, sampling.collectFirst());

        var parts = new ArrayList<Samples>();
        long start = System.nanoTime();
        int taken = 0;
        int wanted = 1;
        while (wanted > 0) {
            var plan = new Worker.BatchPlan(wanted, sampling.evaluations(), 0);
            parts.add(worker.run(defined, plan, seed ^ taken, Worker.ANY_CORE, sampling.collectEachSample())
                    .batch()
                    .samples());
            taken += wanted;
            double spent = (double) (System.nanoTime() - start);
            double affordable = Math.ceil((sampling.time().toNanos() - spent) * taken / spent);
            int most = sampling.collectEachSample() ? 1 : MOST_SAMPLES_PER_REQUEST;
            wanted = (int) Math.min(affordable, Math.min(sampling.samples() - taken, most));
        }
        Samples all = Samples.concat(parts);
        double[] nanos = Arrays.stream(all.nanos())
                .map(value -> Math.max(0, value - sampling.overheadNanos()))
                .toArray();
        return new Samples(nanos, all.gcNanos(), all.bytes(), all.allocations());
    }

    private Outcome ended(RunStatus status, String message) {
        return new Outcome(status, message, qualification, samples, resources, recording, traffic);
    }
}
