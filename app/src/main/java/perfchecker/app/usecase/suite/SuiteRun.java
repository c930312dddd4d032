package perfchecker.app.usecase.suite;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Gatherers;
import org.jspecify.annotations.Nullable;
import perfchecker.app.usecase.compare.Engine;
import perfchecker.core.CancelledException;
import perfchecker.core.Job;
import perfchecker.core.Progress;
import perfchecker.core.Sha256;
import perfchecker.core.UserError;
import perfchecker.core.cases.Collector;
import perfchecker.core.cases.Workload;
import perfchecker.core.profile.ProfileRows;
import perfchecker.core.profile.Recording;
import perfchecker.core.suite.Compatibility;
import perfchecker.core.suite.Feature;
import perfchecker.core.suite.Plan;
import perfchecker.core.suite.PlannedRun;
import perfchecker.core.suite.Planner;
import perfchecker.core.suite.RunResult;
import perfchecker.core.suite.RunStatus;
import perfchecker.core.suite.SuiteEvent;
import perfchecker.core.suite.SuiteResult;
import perfchecker.julia.control.Availability;
import perfchecker.julia.environment.Environment;
import perfchecker.julia.environment.MissingPackages;
import perfchecker.julia.suite.FeatureRunner;
import perfchecker.julia.worker.Launch;
import perfchecker.julia.worker.Profiler;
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
    private final Path root;
    private final @Nullable Collector override;
    private final Duration timeout;
    private final Job job;
    private final PreparedTargets targets;
    private final Instant startedAt = Instant.now();
    private final List<RunResult> results = new ArrayList<>();
    private final Map<RunStatus, Integer> tally = new EnumMap<>(RunStatus.class);

    /// A run before its worker starts.
    private sealed interface Task {
        PlannedRun run();
    }

    private record Settled(PlannedRun run, Compatibility.Support support, String cause, List<String> missingPackages)
            implements Task {}

    private record Due(
            PlannedRun run,
            Workload.FeatureFile workload,
            Collector collector,
            PreparedTargets.Ready target,
            Launch launch)
            implements Task {}

    SuiteRun(
            Engine engine,
            Planner.Planned planned,
            Path root,
            @Nullable Collector override,
            @Nullable Duration timeout,
            Job job) {
        this.engine = engine;
        this.plan = planned.plan();
        this.assignments = plan.runs().stream()
                .map(run -> requireNonNull(planned.assignments().get(run.id())))
                .toList();
        this.root = root;
        this.override = override;
        this.timeout = Objects.requireNonNullElse(timeout, A_MONTH);
        this.job = job;
        Set<String> collectorPackages = planned.assignments().values().stream()
                .flatMap(one -> one.feature().timingCollector().stream())
                .flatMap(declared -> Objects.requireNonNullElse(override, declared).juliaPackage().stream())
                .collect(Collectors.toSet());
        this.targets = new PreparedTargets(engine, root, collectorPackages, job);
    }

    Compatibility preflight() {
        var findings = new ArrayList<Compatibility.Finding>();
        report(SuiteEvent.preflight(false, 0, assignments.size(), null));
        for (Planner.Assignment assignment : assignments) {
            report(SuiteEvent.preflight(false, findings.size(), assignments.size(), assignment.run()));
            findings.add(
                    switch (task(assignment)) {
                        case Settled settled ->
                            new Compatibility.Finding(
                                    settled.run, settled.support, settled.cause, settled.missingPackages, null);
                        case Due due -> probe(due);
                    });
            report(SuiteEvent.preflight(false, findings.size(), assignments.size(), assignment.run()));
        }
        report(SuiteEvent.preflight(true, findings.size(), assignments.size(), null));
        return new Compatibility(plan, Instant.now(), findings);
    }

    private Compatibility.Finding probe(Due due) {
        if (due.workload.feature().probes().isEmpty()) {
            return Compatibility.Finding.of(due.run, Compatibility.Support.SUPPORTED, "");
        }
        try (Worker worker = engine.workers().start(due.launch, timeout, job)) {
            FeatureRunner.Outcome outcome = new FeatureRunner(worker, due.workload, Collector.TIMER).probe();
            Optional<String> warning = outcome.qualification().warning();
            Compatibility.Support support = switch (outcome.status()) {
                case PASS -> warning.isPresent() ? Compatibility.Support.DEGRADED : Compatibility.Support.SUPPORTED;
                case BLOCKED -> Compatibility.Support.CAPABILITY_BLOCKED;
                case UNAVAILABLE, INVALID, ERROR -> Compatibility.Support.PROBE_ERROR;
            };
            return new Compatibility.Finding(
                    due.run,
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
            List<Task> tasks = group.stream().map(this::task).toList();
            var workers = new ConcurrentHashMap<String, Worker>();
            try {
                tasks.parallelStream().forEach(task -> startAhead(task, workers));
                tasks.forEach(task -> carryOut(task, workers));
            } finally {
                workers.values().forEach(Worker::close);
            }
        }
        report(SuiteEvent.measurement(true, tally, assignments.size(), null));
    }

    /// Runs no code of the package or the workload. A failure is left for the run itself to meet and report.
    private void startAhead(Task task, Map<String, Worker> workers) {
        if (task instanceof Due due) {
            try {
                Worker worker = engine.workers().start(due.launch, timeout, job);
                workers.put(due.run.id(), worker);
                worker.prepare(due.collector);
            } catch (WorkerFailure | UserError | CancelledException e) {
                job.log().accept("A worker did not start ahead of its run: " + e.getMessage());
            }
        }
    }

    private void carryOut(Task task, Map<String, Worker> workers) {
        job.cancellation().throwIfRequested();
        report(SuiteEvent.measurement(false, tally, assignments.size(), task.run()));
        RunResult result = switch (task) {
            case Settled settled ->
                new RunResult(
                        settled.run,
                        settled.support == Compatibility.Support.UNKNOWN ? RunStatus.ERROR : RunStatus.UNAVAILABLE,
                        settled.cause,
                        Duration.ZERO,
                        null);
            case Due due ->
                measure(
                        due,
                        workers.computeIfAbsent(
                                due.run.id(), _ -> engine.workers().start(due.launch, timeout, job)));
        };
        results.add(result);
        tally.merge(result.status(), 1, Integer::sum);
        report(SuiteEvent.measurement(false, tally, assignments.size(), null));
    }

    private RunResult measure(Due due, Worker worker) {
        try (worker) {
            Instant start = Instant.now();
            String workloadSha256 = Sha256.ofIfReadable(due.workload.source());
            FeatureRunner.Outcome outcome = new FeatureRunner(worker, due.workload, due.collector).measure();
            ProfileRows profile = Optional.ofNullable(outcome.recording())
                    .map(recording -> rowsOf(recording, due))
                    .orElse(null);
            var evidence = new RunResult.Evidence(
                    outcome.qualification(),
                    due.collector,
                    due.workload.options(),
                    workloadSha256,
                    outcome.samples(),
                    profile,
                    outcome.resources(),
                    due.target.source(),
                    due.target.environment().provenance());
            Duration elapsed = Duration.between(start, Instant.now());
            return Optional.ofNullable(profile)
                    .flatMap(ProfileRows::shortfall)
                    .map(cause -> new RunResult(due.run, RunStatus.ERROR, cause, elapsed, evidence))
                    .orElseGet(() -> new RunResult(due.run, outcome.status(), outcome.message(), elapsed, evidence));
        }
    }

    private static ProfileRows rowsOf(Recording recording, Due due) {
        List<String> targets = due.workload.options().profiling().targets();
        List<Path> folders = (targets.isEmpty() ? List.of(due.run.packageName()) : targets)
                .stream()
                        .flatMap(name -> due.target.environment().folderOf(name).stream())
                        .toList();
        return ProfileRows.of(recording, folders);
    }

    private Task task(Planner.Assignment assignment) {
        PlannedRun run = assignment.run();
        Feature feature = assignment.feature();
        Feature.Variant variant = assignment.variant();
        Optional<String> obstacle = feature.profileKind()
                .flatMap(kind -> Profiler.obstacle(kind, engine.julia().get()));
        if (obstacle.isPresent()) {
            return unavailable(run, obstacle.get());
        }
        if (variant == null
                || (feature.timingCollector().isEmpty() && feature.profileKind().isEmpty())) {
            return unavailable(
                    run,
                    variant == null
                            ? run.reason()
                            : "the workbench's own engine does not have the collector `" + run.backend() + "`");
        }
        try {
            variant.options().validate();
            return switch (targets.get(assignment.target(), variant.options().extraPackages())) {
                case PreparedTargets.Refused(UserError cause) -> throw cause;
                case PreparedTargets.Ready ready ->
                    task(run, new Workload.FeatureFile(variant.entrypoint(), feature, variant.options(), true), ready);
            };
        } catch (MissingPackages e) {
            return new Settled(run, Compatibility.Support.UNSATISFIABLE, String.valueOf(e.getMessage()), e.names());
        } catch (UserError e) {
            return new Settled(run, Compatibility.Support.UNKNOWN, String.valueOf(e.getMessage()), List.of());
        }
    }

    private Task task(PlannedRun run, Workload.FeatureFile workload, PreparedTargets.Ready target) {
        Environment environment = target.environment();
        Collector timing = override != null
                ? override
                : workload.feature()
                        .namedCollector()
                        .orElseGet(() -> Availability.defaultCollector(List.of(environment)));
        Collector collector = workload.feature().profileKind().isPresent() ? Collector.TIMER : timing;
        var launch = new Launch(
                engine.julia().get(),
                environment.project(),
                root,
                environment.variables(),
                workload.options().threads(),
                Launch.CompiledCode.IMAGE);
        return Availability.obstacle(environment, collector, List.of())
                .map(cause -> unavailable(run, cause))
                .orElseGet(() -> new Due(run, workload, collector, target, launch));
    }

    private static Task unavailable(PlannedRun run, String cause) {
        return new Settled(run, Compatibility.Support.FEATURE_UNAVAILABLE, cause, List.of());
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
        targets.close();
    }
}
