package perfchecker.app.usecase.investigate;

import java.nio.file.Path;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import perfchecker.app.usecase.RunCatalog;
import perfchecker.app.usecase.Toolbox;
import perfchecker.core.Folders;
import perfchecker.core.Job;
import perfchecker.core.UserError;
import perfchecker.core.cases.CaseId;
import perfchecker.core.cases.Catalog;
import perfchecker.core.cases.Collector;
import perfchecker.core.cases.Scenario;
import perfchecker.core.catalog.CatalogReader;
import perfchecker.core.diagnosis.Analyzer;
import perfchecker.core.investigation.SavedReport;
import perfchecker.core.json.Toml;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.core.revision.Checkout;
import perfchecker.core.revision.Revision;
import perfchecker.core.source.PackageFolder;
import perfchecker.core.source.Repository;
import perfchecker.core.store.JudgementStore;
import perfchecker.core.usecase.Investigations;
import perfchecker.git.GitRepository;
import perfchecker.julia.cache.EntryLock;
import perfchecker.julia.cache.Lease;
import perfchecker.julia.control.Availability;
import perfchecker.julia.environment.Environment;
import perfchecker.julia.worker.Analyst;
import perfchecker.julia.worker.Analysts;
import perfchecker.julia.worker.Launch;
import tools.jackson.databind.JsonNode;

/// The chosen scenarios of a catalog, with the environment that they run in.
///
/// @param root the package's folder, or the catalog's root where there is no package
/// @param release gives up the package's turn, or the files of another revision
record Bench(
        Toolbox tools,
        Investigations.Scope scope,
        Path root,
        List<Scenario> scenarios,
        Environment environment,
        Path reports,
        Runnable release)
        implements AutoCloseable {

    /// Fails before anything runs when the selection fits nothing.
    ///
    /// @param analyzers those whose packages are wanted; empty for all
    static Bench open(Toolbox tools, Investigations.Scope scope, List<Analyzer> analyzers, Job job) {
        Catalog catalog = CatalogReader.read(scope.catalog());
        List<Scenario> scenarios = select(catalog, scope.selected());
        Optional<Path> packageFolder = packageAround(catalog.root());
        Path root = packageFolder.orElse(catalog.root());
        Path project = scope.project();
        EntryLock turn = tools.engine().workers().turns().await(root, job);
        try {
            Environment environment = project == null && packageFolder.isPresent()
                    ? tools.environmentInPlace(
                            root, wanted(scenarios, analyzers, InstalledPackages.around(root, tools.engine())), job)
                    : existing(tools, Objects.requireNonNullElse(project, root));
            Path reports = Objects.requireNonNullElseGet(
                    scope.reports(),
                    () -> JudgementStore.newHistoryFolder(root, SavedReport.HISTORY_PART, Instant.now()));
            return new Bench(tools, scope, root, scenarios, environment, reports, turn::close);
        } catch (RuntimeException e) {
            turn.close();
            throw e;
        }
    }

    private static List<Scenario> select(Catalog catalog, List<CaseId> selected) {
        if (catalog.scenarios().isEmpty()) {
            throw new UserError(
                    catalog.file() + " declares no scenario. `perfchecker discover` proposes some from the tests.");
        }
        return selected.isEmpty()
                ? catalog.scenarios()
                : selected.stream()
                        .map(id -> catalog.scenarios().stream()
                                .filter(scenario -> scenario.id().equals(id))
                                .findFirst()
                                .orElseThrow(() ->
                                        new UserError(catalog.file() + " declares no scenario " + id.label() + ".")))
                        .toList();
    }

    /// The projects in `perf` and `test` are environments, which have no `uuid`.
    private static Optional<Path> packageAround(Path folder) {
        return Stream.iterate(folder, Objects::nonNull, Path::getParent)
                .filter(candidate -> PackageFolder.projectFile(candidate)
                        .filter(file -> Toml.read(file).has("uuid"))
                        .isPresent())
                .findFirst()
                .map(PackageFolder::locate);
    }

    private static Environment existing(Toolbox tools, Path project) {
        if (PackageFolder.projectFile(project).isEmpty()) {
            throw new UserError(project + " has no Project.toml. Name a Julia project with --project.");
        }
        return tools.engine().environments().existing(tools.engine().julia().get(), project);
    }

    /// What nobody named is wanted only if it is installed, so that it causes no download.
    private static Set<String> wanted(List<Scenario> scenarios, List<Analyzer> analyzers, Set<String> installed) {
        Set<String> names = packagesOf(analyzers.isEmpty() ? List.of(Analyzer.values()) : List.of());
        Collector.BENCHMARK.juliaPackage().ifPresent(names::add);
        names.retainAll(installed);
        names.addAll(packagesOf(analyzers));
        for (Scenario scenario : scenarios) {
            names.addAll(scenario.requirements());
            scenario.collectors().forEach(collector -> collector.juliaPackage().ifPresent(names::add));
        }
        return names;
    }

    static Set<String> packagesOf(List<Analyzer> analyzers) {
        return analyzers.stream()
                .flatMap(analyzer -> analyzer.provider().stream())
                .map(Analyzer.Provider::name)
                .collect(Collectors.toCollection(HashSet::new));
    }

    /// The same scenarios on the package as it was in a revision.
    Bench at(String revision, List<Analyzer> analyzers, Job job) {
        try (Repository repository = GitRepository.open(root)) {
            var checkout = new Checkout(repository, root);
            Revision now = checkout.workTree();
            Lease files = tools.engine()
                    .exports()
                    .export(checkout.workloads(now, now)
                            .laidOver(checkout.named(revision).files()));
            try {
                Path earlierRoot = files.folder().resolve(checkout.paths().folder());
                List<CaseId> ids = scenarios.stream().map(Scenario::id).toList();
                List<Scenario> same = select(
                        CatalogReader.read(earlierRoot.resolve(root.relativize(Folders.real(scope.catalog())))), ids);
                Environment earlier =
                        tools.environment(checkout.paths(), files.folder(), wanted(same, analyzers, Set.of()), job);
                return new Bench(tools, scope, earlierRoot, same, earlier, reports, files::close);
            } catch (RuntimeException e) {
                files.close();
                throw e;
            }
        }
    }

    static boolean has(Environment environment, Analyzer analyzer) {
        return analyzer.provider()
                .map(provider -> environment.folderOf(provider.name()).isPresent())
                .orElse(true);
    }

    List<Analyzer> installedAmong(List<Analyzer> analyzers) {
        return analyzers.stream().filter(analyzer -> has(environment, analyzer)).toList();
    }

    /// Why a tool cannot run on a scenario, with the remedy.
    Optional<String> obstacle(Scenario scenario, Analyzer analyzer) {
        if (!has(environment, analyzer)) {
            String name = analyzer.provider().orElseThrow().name();
            return Optional.of(name + " is not installed. " + environment.whereToAdd(name));
        }
        if (analyzer == Analyzer.AQUA) {
            return packageAround(root).isEmpty()
                    ? Optional.of(root + " is no package for Aqua to check.")
                    : Optional.empty();
        }
        if (analyzer == Analyzer.LOCKS && !julia().isAtLeast(1, 11)) {
            return Optional.of("Counting waits for locks needs Julia 1.11 or later.");
        }
        return Availability.obstacle(environment, Collector.TIMER, scenario.requirements());
    }

    JuliaRuntime julia() {
        return tools.engine().julia().get();
    }

    Path project() {
        return environment.project();
    }

    JsonNode provenance() {
        return RunCatalog.sourceProvenance(root);
    }

    Analyst startAnalyst(Job job) {
        var launch = new Launch(
                julia(), project(), root, environment.variables(), scope.threads(), Launch.CompiledCode.IMAGE);
        return new Analysts(tools.supervisor(), tools.folders()).start(launch, scope.timeout(), job);
    }

    @Override
    public void close() {
        environment.close();
        release.run();
    }
}
