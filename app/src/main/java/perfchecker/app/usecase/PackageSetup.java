package perfchecker.app.usecase;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import perfchecker.core.AtomicFiles;
import perfchecker.core.Job;
import perfchecker.core.TextFiles;
import perfchecker.core.UserError;
import perfchecker.core.cases.CaseId;
import perfchecker.core.cases.Catalog;
import perfchecker.core.cases.Collector;
import perfchecker.core.cases.Expression;
import perfchecker.core.cases.Scenario;
import perfchecker.core.catalog.CatalogReader;
import perfchecker.core.catalog.CatalogWriter;
import perfchecker.core.diagnosis.Analyzer;
import perfchecker.core.settings.SettingsStore;
import perfchecker.core.settings.UserFolders;
import perfchecker.core.source.PackageFolder;
import perfchecker.core.source.ProjectWriter;
import perfchecker.core.usecase.SetUpPackage;
import perfchecker.core.usecase.SetUpPackage.FileChange;
import perfchecker.core.usecase.Suites;
import perfchecker.julia.process.Supervisor;
import perfchecker.julia.runtime.JuliaLocator;
import perfchecker.julia.suite.InstalledController;

/// Adds a scenario or an environment to a package's `perf` folder.
public final class PackageSetup implements SetUpPackage {
    private static final int LONGEST_FILE_NAME = 60;
    private static final Map<Collector, String> PACKAGE_UUIDS = Map.of(
            Collector.BENCHMARK, "6e4b80f9-dd63-53aa-95a3-0cdb28fa8baf",
            Collector.CHAIRMARK, "0ca39b1e-fe0b-4e98-acfc-b1656634c4de");

    private final SetupScripts scripts;

    public PackageSetup(Supervisor supervisor, JuliaLocator locator, SettingsStore settings, UserFolders folders) {
        this(new SetupScripts(
                supervisor, folders, () -> locator.find(settings.load().julia()), Map.of()));
    }

    PackageSetup(SetupScripts scripts) {
        this.scripts = scripts;
    }

    @Override
    public List<FileChange> planScenario(Path root, String id, Expression expression) {
        if (id.isBlank()) {
            throw new UserError("Give the scenario a name.");
        }
        PackageFolder folder = PackageFolder.read(root);
        Path catalog = folder.root().resolve(Catalog.USUAL_PATH);
        String before = textIfPresent(catalog);
        if (before != null) {
            // Fails with the line when the catalog is one that nothing could read afterwards either.
            CatalogReader.readEachEntry(catalog);
        }
        String source = unusedFileName(catalog, id);
        String after = CatalogWriter.withScenario(
                catalog,
                before,
                new Scenario(
                        CaseId.of(id.strip()),
                        catalog.resolveSibling(source),
                        CatalogReader.USUAL_FACTORY,
                        Map.of(),
                        List.of(),
                        List.of(),
                        false,
                        List.of()));
        return List.of(
                new FileChange(
                        catalog.resolveSibling(source), null, scripts.starterScenario(folder.name(), expression, "")),
                new FileChange(catalog, before, after));
    }

    @Override
    public List<FileChange> planEnvironment(Path root, List<Collector> collectors) {
        Path perf = PackageFolder.locate(root).resolve("perf");
        Path file = PackageFolder.projectFile(perf).orElse(perf.resolve("Project.toml"));
        String before = textIfPresent(file);
        String after = before == null ? "[deps]\n" : before;
        // Each entry goes first in its table.
        for (Collector collector : collectors.reversed()) {
            String uuid = PACKAGE_UUIDS.get(collector);
            if (uuid != null) {
                after = ProjectWriter.withDependency(
                        file, after, collector.juliaPackage().orElseThrow(), uuid);
            }
        }
        return after.equals(before) ? List.of() : List.of(new FileChange(file, before, after));
    }

    @Override
    public void apply(List<FileChange> changes) {
        for (FileChange change : changes) {
            if (!Objects.equals(textIfPresent(change.file()), change.before())) {
                throw new UserError(change.file() + " has changed since it was shown, so nothing was written.");
            }
        }
        changes.forEach(change -> AtomicFiles.writeString(throughLinks(change), change.after()));
    }

    @Override
    public void installEnvironment(Path root, Job job) {
        Path perf = PackageFolder.locate(root).resolve("perf");
        Path file = PackageFolder.projectFile(perf)
                .orElseThrow(() -> new UserError(perf + " has no Project.toml. Create the environment first."));
        String download = "Julia's package manager will download the packages of " + file
                + " and their dependencies, as far as you lack them, and write that project's manifest.";
        if (!job.downloadConsent().test(download)) {
            throw new UserError("The packages of " + file + " were not installed: the download was not allowed.");
        }
        job.announce("Installing the packages of perf/" + file.getFileName());
        scripts.install(perf, List.of(), job);
    }

    /// Adds an analyzer's package to the `perf` project, if the job allows it. Pkg writes the files once it has
    /// succeeded.
    public void installPackage(Path root, Analyzer.Provider provider, Job job) {
        Path perf = PackageFolder.locate(root).resolve("perf");
        String download =
                "Julia's package manager will add %s to the project in %s, download what it lacks, and write that project's files."
                        .formatted(provider.name(), perf);
        if (!job.downloadConsent().test(download)) {
            throw new UserError(provider.name() + " was not installed: the download was not allowed.");
        }
        job.announce("Installing " + provider.name());
        scripts.install(
                perf, List.of(provider.name() + "@" + provider.versions().replace(" ", "")), job);
    }

    /// Installs the PerfChecker.jl that a project declares, or upgrades an old one, if the job allows it.
    public void installController(Suites.Controller controller, Job job) {
        boolean upgrade = !controller.version().isEmpty();
        String download =
                "Julia's package manager will %s PerfChecker.jl in %s, download what it lacks, and change that project's files."
                        .formatted(upgrade ? "upgrade to version 1 of" : "install", controller.project());
        if (!job.downloadConsent().test(download)) {
            throw new UserError("PerfChecker.jl was not installed: the download was not allowed.");
        }
        job.announce("Installing PerfChecker.jl");
        scripts.install(controller.project(), upgrade ? List.of(InstalledController.PACKAGE + "@1") : List.of(), job);
    }

    static String unusedFileName(Path catalog, String id) {
        String words = id.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "_").replaceAll("^_|_$", "");
        String stem = words.isEmpty() ? "scenario" : words.substring(0, Math.min(words.length(), LONGEST_FILE_NAME));
        String name = stem + ".jl";
        for (int number = 2; Files.exists(catalog.resolveSibling(name), LinkOption.NOFOLLOW_LINKS); number++) {
            name = stem + "_" + number + ".jl";
        }
        return name;
    }

    private static @Nullable String textIfPresent(Path file) {
        return Files.exists(file, LinkOption.NOFOLLOW_LINKS) ? TextFiles.read(file) : null;
    }

    /// A rename would replace a link instead of the file that was shown.
    private static Path throughLinks(FileChange change) {
        try {
            return change.before() == null ? change.file() : change.file().toRealPath();
        } catch (IOException e) {
            throw TextFiles.unreadable(change.file(), e);
        }
    }
}
