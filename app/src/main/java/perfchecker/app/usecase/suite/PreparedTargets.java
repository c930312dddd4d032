package perfchecker.app.usecase.suite;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import perfchecker.app.usecase.compare.Engine;
import perfchecker.core.Job;
import perfchecker.core.UserError;
import perfchecker.core.source.PackageFolder;
import perfchecker.core.suite.PackageSpec;
import perfchecker.core.suite.PackageSuite;
import perfchecker.core.suite.Target;
import perfchecker.core.suite.TargetKind;
import perfchecker.julia.environment.Environment;
import perfchecker.julia.environment.EnvironmentRequest;
import perfchecker.julia.environment.Pin;
import perfchecker.julia.suite.InstalledController;

/// Builds the environment of each target and set of extra packages once, on first use.
final class PreparedTargets implements AutoCloseable {
    private final Engine engine;
    private final Job job;
    private final Sources sources;
    private final Set<String> collectorPackages;
    private final Map<Key, Prepared> prepared = new HashMap<>();

    private record Key(String packageId, String label, List<PackageSpec> extras) {}

    sealed interface Prepared {}

    record Ready(Environment environment, Sources.Code code) implements Prepared {}

    record Refused(UserError cause) implements Prepared {}

    /// Every environment gets the same collectors, so that the runs of a target share one.
    PreparedTargets(Engine engine, Sources sources, Set<String> collectorPackages, Job job) {
        this.engine = engine;
        this.job = job;
        this.sources = sources;
        this.collectorPackages = collectorPackages;
    }

    Prepared get(Target target, List<PackageSpec> extras) {
        return prepared.computeIfAbsent(new Key(target.owner().id(), target.label(), extras), _ -> {
            job.announce("Preparing " + target.owner().name() + " " + target.label());
            try {
                return prepare(target, extras);
            } catch (UserError e) {
                return new Refused(e);
            }
        });
    }

    private Ready prepare(Target target, List<PackageSpec> extras) {
        PackageSuite owner = target.owner();
        Path workers = owner.workerEnvironment();
        if (!owner.name().equals(InstalledController.PACKAGE) && InstalledController.isDeclaredIn(workers)) {
            throw new UserError("The worker environment " + workers
                    + " lists PerfChecker, whose dependencies would change what is measured."
                    + " Give the workloads a project of their own, such as perf/runner.");
        }
        Sources.Code code = sources.of(target);
        var specs = new ArrayList<PackageSpec>();
        if (target.kind() == TargetKind.RELEASE) {
            specs.add(PackageSpec.release(owner.name(), target.version()));
        }
        specs.addAll(target.dependencies());
        specs.addAll(extras);
        var names = new HashSet<>(collectorPackages);
        List<Pin> pins = sources.pins(specs, names::add);
        Path project = PackageFolder.projectFile(workers).isPresent() ? workers : null;
        var request = new EnvironmentRequest(
                engine.julia().get(), code.checkout(), code.export(), code.packagePath(), project, names, pins, true);
        return new Ready(engine.environments().prepare(request, job), code);
    }

    @Override
    public void close() {
        for (Prepared one : prepared.values()) {
            if (one instanceof Ready ready) {
                ready.environment.close();
            }
        }
        sources.close();
    }
}
