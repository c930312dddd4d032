package perfchecker.app.usecase.suite;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perfchecker.app.usecase.PackageSetup;
import perfchecker.app.usecase.compare.Engine;
import perfchecker.core.Job;
import perfchecker.core.UserError;
import perfchecker.core.bundle.Bundle;
import perfchecker.core.bundle.SuiteBundle;
import perfchecker.core.cases.Collector;
import perfchecker.core.compare.Limits;
import perfchecker.core.compare.Measured;
import perfchecker.core.compare.VersionComparison;
import perfchecker.core.investigation.Investigation.Ending;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.core.store.JudgementStore;
import perfchecker.core.store.SuiteReportFolder;
import perfchecker.core.suite.Compatibility;
import perfchecker.core.suite.Plan;
import perfchecker.core.suite.Planner;
import perfchecker.core.suite.SemVer;
import perfchecker.core.suite.Suite;
import perfchecker.core.suite.SuiteResult;
import perfchecker.core.usecase.Suites;
import perfchecker.julia.environment.Registries;
import perfchecker.julia.suite.InstalledController;
import perfchecker.julia.worker.Launch;

/// Chooses the engine for a suite, and has it plan and run.
///
/// @param afterRun keeps the cache within its limit
public record SuiteService(Engine engine, InstalledController installed, PackageSetup setup, Runnable afterRun)
        implements Suites {
    @Override
    public Optional<Controller> controller(Request request) {
        return InstalledController.project(request.root(), request.controller())
                .filter(project -> !request.builtin() && InstalledController.isDeclaredIn(project))
                .map(project -> installed.inspect(engine.julia().get(), project));
    }

    @Override
    public void install(Controller controller, Job job) {
        setup.installController(controller, job);
    }

    @Override
    public List<Path> init(Path root, boolean replace) {
        return StarterSuite.write(root, replace);
    }

    @Override
    public Plan plan(Request request, Job job) {
        return delegation(request, job)
                .map(Delegation::plan)
                .orElseGet(() -> planHere(engine, request, job).plan());
    }

    @Override
    public Ending preflight(Request request, @Nullable List<String> runIds, Path output, Job job) {
        return delegation(request, job)
                .map(controller -> controller.preflight(runIds, output))
                .orElseGet(() -> {
                    try (SuiteRun run = open(request, runIds, null, null, job)) {
                        Compatibility found = run.preflight();
                        CanonicalJson.save(output, found.toJson());
                        return new Ending(found.passed(), "", null, found.problems());
                    }
                });
    }

    @Override
    public Ending run(Request request, Execution execution, Job job) {
        var folder = new SuiteReportFolder(execution.reports());
        Optional<Delegation> controller = delegation(request, job);
        JudgementStore.ignoreHistoryIfItHolds(request.root(), execution.reports());
        if (controller.isPresent()) {
            return controller.get().run(execution, folder);
        }
        try (var _ = engine.workers().turns().await(request.root(), job);
                SuiteRun run = open(request, execution.runIds(), execution.collector(), execution.timeout(), job)) {
            folder.removeReports();
            if (execution.preflight()) {
                Compatibility found = run.preflight();
                folder.write(found);
                if (!found.passed()) {
                    return new Ending(
                            false,
                            "",
                            null,
                            Stream.concat(Stream.of("compatibility preflight failed"), found.problems().stream())
                                    .toList());
                }
            }
            return measure(run, folder, execution.limits());
        } finally {
            afterRun.run();
        }
    }

    static Ending measure(SuiteRun run, SuiteReportFolder folder, Limits limits) {
        try {
            run.measure();
        } catch (RuntimeException e) {
            if (!run.result().runs().isEmpty()) {
                save(run.result(), folder, limits);
            }
            throw e;
        }
        return save(run.result(), folder, limits);
    }

    private static Ending save(SuiteResult result, SuiteReportFolder folder, Limits limits) {
        Bundle bundle = SuiteBundle.of(result);
        var versions = new VersionComparison(Measured.of(bundle), limits);
        Path saved = folder.write(result, bundle, versions);
        var remarks = new ArrayList<>(result.remarks());
        boolean withinLimits = limits.fractions().isEmpty() || versions.passed();
        if (!withinLimits) {
            remarks.add("The version comparison is " + versions.verdict() + ".");
            remarks.addAll(versions.objections());
        }
        return new Ending(result.passed() && withinLimits, result.verdict(), saved, remarks);
    }

    @Override
    public int delegate(
            Controller controller, Path directory, List<String> arguments, Consumer<String> output, Job job) {
        if (!controller.isUsable()) {
            throw new UserError(
                    controller.describe() + (controller.version().isEmpty() ? "" : " is older than 1.0")
                            + ". Install version 1 there, with Pkg or from the window's Suite screen, or use the workbench's own engine with --engine=builtin.");
        }
        return installed.run(engine.julia().get(), controller.project(), directory, arguments, output, job);
    }

    private Optional<Delegation> delegation(Request request, Job job) {
        return controller(request).map(controller -> new Delegation(this, controller, request, job));
    }

    private SuiteRun open(
            Request request,
            @Nullable List<String> runIds,
            @Nullable Collector collector,
            @Nullable Duration timeout,
            Job job) {
        Planner.Planned planned = planHere(engine, request, job);
        Plan plan = runIds == null ? planned.plan() : planned.plan().select(runIds);
        var tasks = new SuiteTasks(
                engine,
                new Planner.Planned(plan, planned.assignments()),
                request.root(),
                collector,
                Launch.CompiledCode.IMAGE,
                job);
        return new SuiteRun(engine, tasks, timeout, job);
    }

    static Planner.Planned planHere(Engine engine, Request request, Job job) {
        JuliaRuntime julia = engine.julia().get();
        Path project = InstalledController.project(request.root(), request.controller())
                .orElse(request.root());
        Suite suite = engine.suites().evaluate(julia, request.suite(), request.factory(), request.root(), project, job);
        Function<String, List<SemVer>> registered = name -> engine.registries()
                .find(julia, name, job)
                .map(Registries.Registered::versions)
                .orElse(List.of());
        return new Planner(suite, request.profile(), SemVer.of(julia.version()), registered)
                .plan(request.targets(), request.policies(), request.checks());
    }
}
