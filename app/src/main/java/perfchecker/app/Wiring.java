package perfchecker.app;

import org.jspecify.annotations.Nullable;
import perfchecker.app.usecase.DemoPackage;
import perfchecker.app.usecase.PackageInspector;
import perfchecker.app.usecase.PackageSetup;
import perfchecker.app.usecase.ScenarioService;
import perfchecker.app.usecase.SourceWatcher;
import perfchecker.app.usecase.Toolbox;
import perfchecker.app.usecase.advisor.AdvisorService;
import perfchecker.app.usecase.compare.BisectHistory;
import perfchecker.app.usecase.compare.Engine;
import perfchecker.app.usecase.compare.JudgeRevisions;
import perfchecker.app.usecase.compare.ProfileRevisions;
import perfchecker.app.usecase.compare.SetUpDoctor;
import perfchecker.app.usecase.instrument.InstrumentService;
import perfchecker.app.usecase.investigate.InvestigationService;
import perfchecker.app.usecase.items.TestItemService;
import perfchecker.app.usecase.notebook.NotebookService;
import perfchecker.app.usecase.proposal.ProposalService;
import perfchecker.app.usecase.suite.SuiteService;
import perfchecker.app.usecase.terminal.TerminalService;
import perfchecker.core.settings.SettingsFile;
import perfchecker.core.settings.UserFolders;
import perfchecker.core.store.JudgementStore;
import perfchecker.core.usecase.ScenarioRunner;
import perfchecker.core.usecase.UseCases;
import perfchecker.julia.cache.CacheTrimmer;
import perfchecker.julia.cache.Exports;
import perfchecker.julia.control.SingleScenarioRunner;
import perfchecker.julia.environment.Environments;
import perfchecker.julia.environment.Registries;
import perfchecker.julia.network.NetworkIsolation;
import perfchecker.julia.process.Supervisor;
import perfchecker.julia.runtime.JuliaLocator;
import perfchecker.julia.suite.InstalledController;
import perfchecker.julia.suite.SuiteEvaluator;
import perfchecker.julia.worker.Workers;

/// Builds the real use cases, on first use. Their processes end with this JVM.
public final class Wiring {
    private final UserFolders folders;
    private @Nullable Built built;

    private record Built(UseCases useCases, ScenarioRunner scenarioRunner) {}

    public Wiring(UserFolders folders) {
        this.folders = folders;
    }

    public static UseCases useCases(UserFolders folders) {
        return new Wiring(folders).useCases();
    }

    public UseCases useCases() {
        return built().useCases;
    }

    public ScenarioRunner scenarioRunner() {
        return built().scenarioRunner;
    }

    private synchronized Built built() {
        if (built == null) {
            built = build();
        }
        return built;
    }

    private Built build() {
        var settings = new SettingsFile(folders);
        var supervisor = new Supervisor();
        var locator = new JuliaLocator(supervisor, folders);
        var environments = new Environments(supervisor, folders);
        var engine = new Engine(
                () -> locator.find(settings.load().julia()),
                new Exports(folders),
                environments,
                new Workers(supervisor, folders),
                new SuiteEvaluator(supervisor, folders, environments),
                new Registries(supervisor, folders),
                new NetworkIsolation(supervisor));
        var setup = new PackageSetup(supervisor, locator, settings, folders);
        var store = new JudgementStore();
        Runnable trimCache =
                () -> new CacheTrimmer(folders).trim(settings.load().cacheLimitBytes());
        var runner = new SingleScenarioRunner(engine.workers(), engine.environments(), engine.julia());
        var tools = new Toolbox(folders, settings, supervisor, locator, engine, runner, this::useCases);
        var useCases = new UseCases(
                new JudgeRevisions(engine, store, trimCache),
                new BisectHistory(engine, trimCache),
                new SetUpDoctor(engine),
                store,
                new PackageInspector(locator, settings),
                setup,
                new DemoPackage(folders),
                new SourceWatcher(),
                settings,
                new SuiteService(engine, new InstalledController(supervisor, folders, environments), setup, trimCache),
                new ProfileRevisions(engine, trimCache),
                new TestItemService(tools),
                new ScenarioService(tools),
                new InvestigationService(tools),
                new AdvisorService(tools),
                new ProposalService(tools),
                new NotebookService(tools),
                new TerminalService(tools),
                new InstrumentService(tools));
        return new Built(useCases, runner);
    }
}
