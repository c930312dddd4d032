package perfchecker.app.usecase.suite;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Gatherers;
import org.jspecify.annotations.Nullable;
import perfchecker.app.usecase.compare.Engine;
import perfchecker.core.CancelledException;
import perfchecker.core.Job;
import perfchecker.core.Progress;
import perfchecker.core.Sha256;
import perfchecker.core.UserError;
import perfchecker.core.cases.Collector;
import perfchecker.core.profile.ProfileRows;
import perfchecker.core.profile.Recording;
import perfchecker.core.suite.Compatibility;
import perfchecker.core.suite.Plan;
import perfchecker.core.suite.Planner;
import perfchecker.core.suite.RunResult;
import perfchecker.core.suite.RunStatus;
import perfchecker.core.suite.SuiteEvent;
import perfchecker.core.suite.SuiteResult;
import perfchecker.julia.network.NetworkNamespace;
import perfchecker.julia.suite.FeatureRunner;
import perfchecker.julia.worker.Worker;
import perfchecker.julia.worker.WorkerFailure;

/// Carries out a plan. Every run gets a fresh process, and no two workloads run at once.
final class SuiteRun implements AutoCloseable {
    /// Stands for no timeout.
    private static final Duration A_MONTH = Duration.ofDays(30);

    private static final int MOST_WORKERS_STARTED_TOGETHER = 4;

    private final Engine engine;
    private final Plan plan;
    private final List<Planner.Assignment> assignments;
    private final Duration timeout;
    private final Job job;
    private final SuiteTasks tasks;
    private final Instant startedAt = Instant.now();
    private final List<RunResult> results = new ArrayList<>();
    private final Map<RunStatus, Integer> tally = new EnumMap<>(RunStatus.class);

    /// Closing it closes `tasks`.
    SuiteRun(Engine engine, SuiteTasks tasks, @Nullable Duration timeout, Job job) {
        this.engine = engine;
        this.plan = tasks.plan();
        this.assignments = tasks.assignments();
        this.timeout = Objects.requireNonNullElse(timeout, A_MONTH);
        this.job = job;
        this.tasks = tasks;
    }

    Compatibility preflight() {
        var findings = new ArrayList<Compatibility.Finding>();
        report(SuiteEvent.preflight(false, 0, assignments.size(), null));
        for (Planner.Assignment assignment : assignments) {
            report(SuiteEvent.preflight(false, findings.size(), assignments.size(), assignment.run()));
            findings.add(
                    switch (tasks.of(assignment)) {
                        case Task.Settled settled ->
                            new Compatibility.Finding(
                                    settled.run(), settled.support(), settled.cause(), settled.missingPackages(), null);
                        case Task.Due due -> probe(due);
                    });
            report(SuiteEvent.preflight(false, findings.size(), assignments.size(), assignment.run()));
        }
        report(SuiteEvent.preflight(true, findings.size(), assignments.size(), null));
        return new Compatibility(plan, Instant.now(), findings);
    }

    private Compatibility.Finding probe(Task.Due due) {
        if (due.workload().feature().probes().isEmpty()) {
            return Compatibility.Finding.of(due.run(), Compatibility.Support.SUPPORTED, "");
        }
        try (Worker worker = start(due)) {
            FeatureRunner.Outcome outcome = new FeatureRunner(worker, due.workload(), Collector.TIMER).probe();
            Optional<String> warning = outcome.qualification().warning();
            Compatibility.Support support = switch (outcome.status()) {
                case PASS -> warning.isPresent() ? Compatibility.Support.DEGRADED : Compatibility.Support.SUPPORTED;
                case BLOCKED -> Compatibility.Support.CAPABILITY_BLOCKED;
                case UNAVAILABLE, INVALID, ERROR -> Compatibility.Support.PROBE_ERROR;
            };
            return new Compatibility.Finding(
                    due.run(),
                    support,
                    support.blocks() ? outcome.message() : warning.orElse(""),
                    List.of(),
                    outcome.qualification());
        }
    }

    /// A few workers start together, which is most of a short run's cost. They then take turns, while the rest sleep.
    void measure() {
        report(SuiteEvent.measurement(false, tally, assignments.size(), null));
        int together =
                Math.min(MOST_WORKERS_STARTED_TOGETHER, Runtime.getRuntime().availableProcessors());
        for (List<Planner.Assignment> group :
                assignments.stream().gather(Gatherers.windowFixed(together)).toList()) {
            List<Task> turn = group.stream().map(tasks::of).toList();
            var workers = new ConcurrentHashMap<String, Worker>();
            try {
                turn.parallelStream().forEach(task -> startAhead(task, workers));
                turn.forEach(task -> carryOut(task, workers));
            } finally {
                workers.values().forEach(Worker::close);
            }
        }
        report(SuiteEvent.measurement(true, tally, assignments.size(), null));
    }

    /// Runs no code of the package or the workload. A failure is left for the run itself to meet and report.
    private void startAhead(Task task, Map<String, Worker> workers) {
        if (task instanceof Task.Due due) {
            try {
                Worker worker = start(due);
                workers.put(due.run().id(), worker);
                worker.prepare(due.collector());
            } catch (WorkerFailure | UserError | CancelledException e) {
                job.log().accept("A worker did not start ahead of its run: " + e.getMessage());
            }
        }
    }

    private void carryOut(Task task, Map<String, Worker> workers) {
        job.cancellation().throwIfRequested();
        report(SuiteEvent.measurement(false, tally, assignments.size(), task.run()));
        RunResult result = switch (task) {
            case Task.Settled settled ->
                new RunResult(
                        settled.run(),
                        settled.support() == Compatibility.Support.UNKNOWN ? RunStatus.ERROR : RunStatus.UNAVAILABLE,
                        settled.cause(),
                        Duration.ZERO,
                        null);
            case Task.Due due -> measure(due, workers.computeIfAbsent(due.run().id(), _ -> start(due)));
        };
        results.add(result);
        tally.merge(result.status(), 1, Integer::sum);
        report(SuiteEvent.measurement(false, tally, assignments.size(), null));
    }

    private RunResult measure(Task.Due due, Worker worker) {
        try (worker) {
            Instant start = Instant.now();
            String workloadSha256 = Sha256.ofIfReadable(due.workload().source());
            FeatureRunner.Outcome outcome = new FeatureRunner(worker, due.workload(), due.collector()).measure();
            ProfileRows profile = Optional.ofNullable(outcome.recording())
                    .map(recording -> rowsOf(recording, due))
                    .orElse(null);
            var evidence = new RunResult.Evidence(
                    outcome.qualification(),
                    due.collector(),
                    due.workload().options(),
                    workloadSha256,
                    outcome.samples(),
                    profile,
                    outcome.traffic(),
                    outcome.resources(),
                    due.target().code().provenance(),
                    due.target().environment().provenance());
            Duration elapsed = Duration.between(start, Instant.now());
            return Optional.ofNullable(profile)
                    .flatMap(ProfileRows::shortfall)
                    .map(cause -> new RunResult(due.run(), RunStatus.ERROR, cause, elapsed, evidence))
                    .orElseGet(() -> new RunResult(due.run(), outcome.status(), outcome.message(), elapsed, evidence));
        }
    }

    private static ProfileRows rowsOf(Recording recording, Task.Due due) {
        List<String> targets = due.workload().options().profiling().targets();
        List<Path> folders = (targets.isEmpty() ? List.of(due.run().packageName()) : targets)
                .stream()
                        .flatMap(name -> due.target().environment().folderOf(name).stream())
                        .toList();
        return ProfileRows.of(recording, folders);
    }

    /// An isolated run gets a namespace of its own, so that no connection of an earlier run can reach its counters.
    private Worker start(Task.Due due) {
        if (!due.isIsolated()) {
            return engine.workers().start(due.launch(), timeout, job);
        }
        // The worker keeps the namespace alive once it is inside.
        try (NetworkNamespace namespace = tasks.newNamespace()) {
            return engine.workers().start(namespace.launcher(), due.launch(), timeout, job);
        }
    }

    private void report(SuiteEvent event) {
        job.progress().accept(new Progress.Stepping(event));
    }

    /// The runs that have ended so far.
    SuiteResult result() {
        return new SuiteResult(plan, engine.julia().get(), startedAt, Instant.now(), List.copyOf(results));
    }

    @Override
    public void close() {
        tasks.close();
    }
}
