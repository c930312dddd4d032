package perfchecker.app.usecase.suite;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import perfchecker.app.usecase.compare.Engine;
import perfchecker.core.Job;
import perfchecker.core.UserError;
import perfchecker.core.cases.Collector;
import perfchecker.core.cases.Workload;
import perfchecker.core.network.Isolation;
import perfchecker.core.network.NetworkCollector;
import perfchecker.core.network.NetworkUnavailable;
import perfchecker.core.suite.Compatibility;
import perfchecker.core.suite.Feature;
import perfchecker.core.suite.FeatureOptions;
import perfchecker.core.suite.Plan;
import perfchecker.core.suite.PlannedRun;
import perfchecker.core.suite.Planner;
import perfchecker.julia.control.Availability;
import perfchecker.julia.environment.Environment;
import perfchecker.julia.environment.MissingPackages;
import perfchecker.julia.network.HostInterfaces;
import perfchecker.julia.network.NetworkNamespace;
import perfchecker.julia.worker.Launch;
import perfchecker.julia.worker.Profiler;

/// Prepares the target of each planned run, and decides whether and how the run can be measured.
final class SuiteTasks implements AutoCloseable {
    private final Engine engine;
    private final Planner.Planned planned;
    private final Path root;
    private final @Nullable Collector override;
    private final Launch.CompiledCode compiledCode;
    private final Job job;
    private final Set<String> collectorPackages;
    private final PreparedTargets targets;
    private boolean madeNamespace;

    SuiteTasks(
            Engine engine,
            Planner.Planned planned,
            Path root,
            @Nullable Collector override,
            Launch.CompiledCode compiledCode,
            Job job) {
        this.engine = engine;
        this.planned = planned;
        this.root = root;
        this.override = override;
        this.compiledCode = compiledCode;
        this.job = job;
        this.collectorPackages = planned.assignments().values().stream()
                .flatMap(one -> one.feature().timingCollector().stream())
                .flatMap(declared -> Objects.requireNonNullElse(override, declared).juliaPackage().stream())
                .collect(Collectors.toSet());
        this.targets =
                new PreparedTargets(engine, new Sources(engine, root, compiledCode, job), collectorPackages, job);
    }

    Plan plan() {
        return planned.plan();
    }

    /// In the order of execution.
    List<Planner.Assignment> assignments() {
        return plan().runs().stream()
                .map(run -> requireNonNull(planned.assignments().get(run.id())))
                .toList();
    }

    Set<String> collectorPackages() {
        return collectorPackages;
    }

    NetworkNamespace newNamespace() {
        return engine.isolation().open(Isolation.loopbackOnly(Isolation.Provider.LINUX_NETNS), root, job);
    }

    Task of(Planner.Assignment assignment) {
        PlannedRun run = assignment.run();
        Feature feature = assignment.feature();
        Feature.Variant variant = assignment.variant();
        Optional<String> obstacle = feature.profileKind()
                .flatMap(kind -> Profiler.obstacle(kind, engine.julia().get()));
        if (obstacle.isPresent()) {
            return unavailable(run, obstacle.get());
        } else if (variant == null) {
            return unavailable(run, run.reason());
        }
        try {
            FeatureOptions options = feature.networkCollector()
                    .map(collector -> watching(collector, variant.options()))
                    .orElse(variant.options());
            options.validate();
            return switch (targets.get(assignment.target(), options.extraPackages())) {
                case PreparedTargets.Refused(UserError cause) -> throw cause;
                case PreparedTargets.Ready ready ->
                    due(run, new Workload.FeatureFile(variant.entrypoint(), feature, options, true), ready);
            };
        } catch (NetworkUnavailable e) {
            return unavailable(run, String.valueOf(e.getMessage()));
        } catch (MissingPackages e) {
            return new Task.Settled(
                    run, Compatibility.Support.UNSATISFIABLE, String.valueOf(e.getMessage()), e.names());
        } catch (UserError e) {
            return new Task.Settled(run, Compatibility.Support.UNKNOWN, String.valueOf(e.getMessage()), List.of());
        }
    }

    /// The options with the interface that will be counted. Fails if there is none.
    private FeatureOptions watching(NetworkCollector collector, FeatureOptions options) {
        String wanted = options.networking(collector).interfaceName();
        return options.watching(
                switch (collector) {
                    case NETWORK -> wanted;
                    case NETWORK_INTERFACE -> HostInterfaces.resolve(wanted);
                    case NETWORK_ISOLATED -> isolatedInterface(wanted);
                });
    }

    private String isolatedInterface(String wanted) {
        if (!List.of(HostInterfaces.AUTO, Isolation.LOOPBACK).contains(wanted)) {
            throw new NetworkUnavailable(
                    "An isolated worker has only the interface lo, and the option `network_interface` names " + wanted
                            + ".");
        }
        if (!madeNamespace) {
            newNamespace().close();
            madeNamespace = true;
        }
        return Isolation.LOOPBACK;
    }

    private Task due(PlannedRun run, Workload.FeatureFile workload, PreparedTargets.Ready target) {
        Environment environment = target.environment();
        Collector timing = override != null
                ? override
                : workload.feature()
                        .namedCollector()
                        .orElseGet(() -> Availability.defaultCollector(List.of(environment)));
        Collector collector = workload.feature().timingCollector().isPresent() ? timing : Collector.TIMER;
        var launch = new Launch(
                engine.julia().get(),
                environment.project(),
                root,
                environment.variables(),
                workload.options().threads(),
                compiledCode);
        return Availability.obstacle(environment, collector, List.of())
                .map(cause -> unavailable(run, cause))
                .orElseGet(() -> new Task.Due(run, workload, collector, target, launch));
    }

    private static Task unavailable(PlannedRun run, String cause) {
        return new Task.Settled(run, Compatibility.Support.FEATURE_UNAVAILABLE, cause, List.of());
    }

    @Override
    public void close() {
        targets.close();
    }
}
