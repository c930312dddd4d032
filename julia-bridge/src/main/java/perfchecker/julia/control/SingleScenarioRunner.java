package perfchecker.julia.control;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import perfchecker.core.CancelledException;
import perfchecker.core.Job;
import perfchecker.core.cases.Case;
import perfchecker.core.cases.Collector;
import perfchecker.core.cases.Scenario;
import perfchecker.core.cases.Workload;
import perfchecker.core.measure.Failure;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.core.measure.Measurement;
import perfchecker.core.measure.Samples;
import perfchecker.core.measure.Status;
import perfchecker.core.profile.ProfileRows;
import perfchecker.core.profile.Recording;
import perfchecker.core.usecase.ScenarioRunner;
import perfchecker.core.usecase.ScenarioRunner.Result;
import perfchecker.julia.environment.Environment;
import perfchecker.julia.environment.Environments;
import perfchecker.julia.worker.Launch;
import perfchecker.julia.worker.Profiler;
import perfchecker.julia.worker.Worker;
import perfchecker.julia.worker.WorkerFailure;
import perfchecker.julia.worker.Workers;

/// Runs one scenario the plain way: one process, native images, and one evaluation in each sample.
public final class SingleScenarioRunner implements ScenarioRunner {
    private static final int SAMPLES_PER_REQUEST = 1000;

    private final Workers workers;
    private final Environments environments;
    private final Supplier<JuliaRuntime> julia;

    public SingleScenarioRunner(Workers workers, Environments environments, Supplier<JuliaRuntime> julia) {
        this.workers = workers;
        this.environments = environments;
        this.julia = julia;
    }

    private record Ending(
            Measurement measurement,
            @Nullable Integer exitCode,
            @Nullable Recording recording) {}

    @Override
    public Result run(Scenario scenario, @Nullable Collector wanted, Options options, Job job) {
        long start = System.nanoTime();
        JuliaRuntime runtime = julia.get();
        try (Environment environment = environments.existing(runtime, options.project())) {
            Collector collector = wanted != null ? wanted : Availability.defaultCollector(List.of(environment));
            var operation =
                    new Case.WarmOperation(scenario.id(), Workload.Factory.of(scenario, scenario.source()), collector);
            var launch = new Launch(
                    runtime,
                    environment.project(),
                    Path.of("").toAbsolutePath(),
                    environment.variables(),
                    options.threads(),
                    Launch.CompiledCode.IMAGE);
            Ending ending = Availability.obstacle(environment, collector, scenario.requirements())
                    .map(cause -> failed(operation, Failure.certain(Status.UNAVAILABLE, cause), null))
                    .orElseGet(() -> measure(operation, launch, options, job));
            Duration elapsed = Duration.ofNanos(System.nanoTime() - start);
            return new Result(
                    ending.measurement,
                    runtime,
                    environment.provenance(),
                    elapsed,
                    ending.exitCode,
                    ending.recording == null ? null : ProfileRows.of(ending.recording, List.of(options.project())));
        }
    }

    private Ending measure(Case.WarmOperation operation, Launch launch, Options options, Job job) {
        try (Worker worker = workers.start(launch, options.timeout(), job)) {
            try {
                return collect(worker, operation, options.samples());
            } catch (WorkerFailure e) {
                boolean died = !worker.isAlive() && e.failure().status() == Status.ERROR;
                return failed(operation, e.failure(), died ? worker.exitCode() : null);
            }
        } catch (CancelledException _) {
            return failed(operation, Failure.certain(Status.CANCELLED, "Cancelled"), null);
        }
    }

    private static Ending collect(Worker worker, Case.WarmOperation operation, int count) {
        RandomGenerator random = new SplittableRandom();
        worker.limitAllRequestsToOneTimeout();
        Worker.Defined defined = worker.define(operation, "", random.nextInt(Integer.MAX_VALUE), 0);
        Recording recording = operation
                .collector()
                .profileKind()
                .map(kind -> {
                    worker.warmUp(defined, 0);
                    return new Profiler(worker, defined, kind, Profiler.Tuning.USUAL).record();
                })
                .orElse(null);
        var parts = new ArrayList<Samples>();
        for (int taken = 0; recording == null && taken < count; taken += SAMPLES_PER_REQUEST) {
            var plan = new Worker.BatchPlan(Math.min(count - taken, SAMPLES_PER_REQUEST), 1, taken == 0 ? 1 : 0);
            parts.add(worker.takeBatch(defined, plan, random.nextInt(Integer.MAX_VALUE), Worker.ANY_CORE)
                    .batch()
                    .samples());
        }
        var measurement = new Measurement(
                operation.id(),
                Status.COMPLETE,
                defined.correctness(),
                "",
                operation.collector(),
                defined.collectorVersion(),
                1,
                Samples.concat(parts));
        return new Ending(measurement, null, recording);
    }

    private static Ending failed(Case.WarmOperation operation, Failure failure, @Nullable Integer exitCode) {
        return new Ending(Measurement.failed(operation.id(), operation.collector(), failure), exitCode, null);
    }
}
