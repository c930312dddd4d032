package perfchecker.app.usecase;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import perfchecker.core.UserError;
import perfchecker.core.cases.Catalog;
import perfchecker.core.cases.Scenario;
import perfchecker.core.cases.Workload;
import perfchecker.core.catalog.CatalogReader;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.core.settings.SettingsStore;
import perfchecker.core.source.PackageFolder;
import perfchecker.core.source.Repository;
import perfchecker.core.suite.Suite;
import perfchecker.core.usecase.InspectPackage;
import perfchecker.core.usecase.InspectPackage.Summary;
import perfchecker.git.GitRepository;
import perfchecker.julia.runtime.JuliaLocator;

/// Describes a package from its files and its repository.
public final class PackageInspector implements InspectPackage {
    private static final int RECENT_COMMITS = 50;

    private record Declared(
            List<Scenario> scenarios, @Nullable String problem) {}

    private final JuliaLocator locator;
    private final SettingsStore settings;

    public PackageInspector(JuliaLocator locator, SettingsStore settings) {
        this.locator = locator;
        this.settings = settings;
    }

    @Override
    public Summary summarize(Path folder) {
        PackageFolder found = PackageFolder.read(folder);
        Path root = found.root();
        Path perf = root.resolve("perf");
        Declared declared = declared(root.resolve(Catalog.USUAL_PATH));
        try (Repository repository = GitRepository.open(root)) {
            return new Summary(
                    root,
                    found.name(),
                    found.version(),
                    repository.currentBranch().orElse(null),
                    declared.scenarios(),
                    declared.problem(),
                    Files.isRegularFile(root.resolve(Workload.SuiteLeaf.FILE)),
                    Files.isRegularFile(root.resolve(Suite.USUAL_PATH)),
                    PackageFolder.projectFile(perf).isPresent() ? perf : null,
                    repository.status(),
                    repository.refs(),
                    repository.head().stream()
                            .flatMap(repository::firstParents)
                            .limit(RECENT_COMMITS)
                            .toList());
        }
    }

    @Override
    public JuliaRuntime findJulia(@Nullable Path executable) {
        return locator.find(executable != null ? executable : settings.load().julia());
    }

    private static Declared declared(Path catalog) {
        if (!Files.exists(catalog)) {
            return new Declared(List.of(), null);
        }
        try {
            CatalogReader.Reading reading = CatalogReader.readEachEntry(catalog);
            String problems = reading.badEntries().stream()
                    .map(CatalogReader.BadEntry::message)
                    .collect(Collectors.joining("\n"));
            return new Declared(reading.catalog().scenarios(), problems.isEmpty() ? null : problems);
        } catch (UserError e) {
            return new Declared(List.of(), e.getMessage());
        }
    }
}
