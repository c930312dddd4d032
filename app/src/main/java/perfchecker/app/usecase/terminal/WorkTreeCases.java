package perfchecker.app.usecase.terminal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perfchecker.app.usecase.compare.Engine;
import perfchecker.core.Job;
import perfchecker.core.UserError;
import perfchecker.core.cases.CaseId;
import perfchecker.core.cases.Catalog;
import perfchecker.core.cases.Workload;
import perfchecker.core.catalog.CatalogReader;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.core.revision.PackagePaths;
import perfchecker.core.settings.SuiteSettings;
import perfchecker.core.source.PackageFolder;
import perfchecker.core.source.Repository;
import perfchecker.core.suite.Feature;
import perfchecker.core.suite.PackageSpec;
import perfchecker.core.suite.PackageSuite;
import perfchecker.core.suite.SemVer;
import perfchecker.git.GitRepository;
import perfchecker.julia.environment.Environment;
import perfchecker.julia.environment.EnvironmentRequest;
import perfchecker.julia.suite.InstalledController;
import perfchecker.julia.worker.Launch;
import perfchecker.julia.worker.Worker;
import perfchecker.julia.worker.WorkerFailure;

/// The cases of a package's files as they are, and the environment in which they load from those very files.
record WorkTreeCases(Engine engine, JuliaRuntime julia, Path root, Job job) {
    private static final Duration LOAD_TIMEOUT = Duration.ofMinutes(10);
    private static final Pattern DECORATION = Pattern.compile("^latency/first-call/| \\[(suite|feature)]$");

    /// A case.
    ///
    /// @param project provides packages besides those of `perf` and `benchmark`
    /// @param packages what the case asks for by name
    record Found(String label, Workload workload, @Nullable Path project, Set<String> packages) {}

    List<String> labels() {
        var labels = new LinkedHashSet<String>();
        scenarios().forEach(found -> labels.add(found.label));
        unlessBroken(() -> features().map(Found::label).toList(), labels.isEmpty())
                .forEach(label -> addUnique(labels, label, "feature"));
        unlessBroken(this::leafKeys, labels.isEmpty()).forEach(label -> addUnique(labels, label, "suite"));
        return List.copyOf(labels);
    }

    private static void addUnique(Set<String> labels, String label, String origin) {
        labels.add(labels.contains(label) ? new CaseId(label, origin).label() : label);
    }

    /// One file that does not load need not hide the cases of another.
    private List<String> unlessBroken(Supplier<List<String>> labels, boolean onlyHope) {
        try {
            return labels.get();
        } catch (UserError e) {
            if (onlyHope) {
                throw e;
            }
            job.log().accept(String.valueOf(e.getMessage()));
            return List.of();
        }
    }

    /// Takes labels as a judgement's rows have them. A benchmark's key is checked when its suite loads.
    Found find(String label) {
        String plain = DECORATION.matcher(label).replaceAll("");
        boolean leaf = label.endsWith(" [suite]");
        String scenario = label.replaceFirst("^latency/first-call/", "");
        return scenarios()
                .filter(found -> found.label.equals(scenario))
                .findFirst()
                .or(() -> leaf
                        ? Optional.empty()
                        : features().filter(found -> found.label.equals(plain)).findFirst())
                .or(() -> hasBenchmarks() ? Optional.of(leaf(plain)) : Optional.empty())
                .orElseThrow(() -> new UserError("The work tree has no scenario, feature or benchmark \"" + label
                        + "\". Choose one with Open a case."));
    }

    Environment environment(Found found) {
        Path top;
        try (Repository repository = GitRepository.open(root)) {
            top = repository.workTree();
        }
        job.announce("Preparing the environment");
        var request = new EnvironmentRequest(
                julia, top, top, new PackagePaths(top, root).folder(), found.project, found.packages);
        return engine.environments().prepare(request, job);
    }

    private Stream<Found> scenarios() {
        return Stream.of(root.resolve(Catalog.USUAL_PATH))
                .filter(Files::exists)
                .flatMap(catalog -> CatalogReader.readEachEntry(catalog).catalog().scenarios().stream())
                .map(scenario -> new Found(
                        scenario.id().label(),
                        Workload.Factory.of(scenario, scenario.source()),
                        null,
                        Set.copyOf(scenario.requirements())));
    }

    private Stream<Found> features() {
        SuiteSettings settings = SuiteSettings.of(root);
        if (!Files.isRegularFile(settings.suite())) {
            return Stream.empty();
        }
        PackageFolder own = PackageFolder.read(root);
        Path project = InstalledController.project(root, settings.controller()).orElse(root);
        return engine
                .suites()
                .evaluate(julia, settings.suite(), settings.factory(), root, project, job)
                .packages()
                .stream()
                .filter(part -> part.name().equals(own.name()))
                .flatMap(part -> part.features().stream().flatMap(feature -> feature(part, feature, own).stream()));
    }

    private static Optional<Found> feature(PackageSuite part, Feature feature, PackageFolder own) {
        Path project =
                PackageFolder.projectFile(part.workerEnvironment()).isPresent() ? part.workerEnvironment() : null;
        return feature.variantFor(SemVer.parse(own.version()).orElse(SemVer.of("0")))
                .map(variant -> new Found(
                        feature.id(),
                        new Workload.FeatureFile(variant.entrypoint(), feature, variant.options(), true),
                        project,
                        variant.options().extraPackages().stream()
                                .map(PackageSpec::name)
                                .collect(Collectors.toSet())));
    }

    private boolean hasBenchmarks() {
        return Files.isRegularFile(root.resolve(Workload.SuiteLeaf.FILE));
    }

    private static Found leaf(String keyPath) {
        return new Found(keyPath, new Workload.SuiteLeaf(keyPath), null, Set.of("BenchmarkTools"));
    }

    private List<String> leafKeys() {
        if (!hasBenchmarks()) {
            return List.of();
        }
        try (Environment environment = environment(leaf(""))) {
            job.announce("Reading " + Workload.SuiteLeaf.FILE);
            var launch = new Launch(
                    julia, environment.project(), root, environment.variables(), 1, Launch.CompiledCode.IMAGE);
            try (Worker worker = engine.workers().start(launch, LOAD_TIMEOUT, job)) {
                return worker.listSuite(0).stream().map(Worker.Leaf::keyPath).toList();
            } catch (WorkerFailure e) {
                throw new UserError(
                        Workload.SuiteLeaf.FILE + " does not load. "
                                + e.failure().message(),
                        e);
            }
        }
    }
}
