package perfchecker.app;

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
        var engine = new Engine(
                () -> locator.find(settings.load().julia()),
                new Exports(folders),
                new Environments(supervisor, folders),
                new Workers(supervisor, folders));
        var store = new JudgementStore();
        Runnable trimCache = () -> new CacheTrimmer(folders).trim(settings.load().cacheLimitBytes());
        var useCases = new UseCases(
                new JudgeRevisions(engine, store, trimCache),
                new BisectHistory(engine, trimCache),
                new SetUpDoctor(engine),
                store,
                new PackageInspector(locator, settings),
                new PackageSetup(supervisor, locator, settings, folders),
                new DemoPackage(folders),
                new SourceWatcher(),
                settings);
        return new Built(useCases, new SingleScenarioRunner(engine.workers(), engine.environments(), engine.julia()));
    }
}
