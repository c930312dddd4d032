package perfchecker.app.usecase.compare;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perfchecker.core.Job;
import perfchecker.core.Sha256;
import perfchecker.core.UserError;
import perfchecker.core.cases.CaseId;
import perfchecker.core.cases.Collector;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.core.revision.PackagePaths;
import perfchecker.core.source.PackageFolder;
import perfchecker.core.suite.Feature;
import perfchecker.core.suite.PackageSpec;
import perfchecker.core.suite.PackageSuite;
import perfchecker.core.suite.SemVer;
import perfchecker.core.suite.Suite;
import perfchecker.julia.control.PreparedRevision;
import perfchecker.julia.suite.InstalledController;

/// The features that `perf/suite.jl` declares for the package that is being judged.
///
/// @param part null if the file is absent, has none, or does not load
/// @param problem why it does not load; else empty
/// @param top of the files among which it ran
record SuiteFeatures(@Nullable PackageSuite part, String problem, Path top) {
    static final SuiteFeatures NONE = new SuiteFeatures(null, "", Path.of(""));
    static final CaseId FILE = CaseId.of(Suite.USUAL_PATH);

    /// Runs the file of an exported revision. One that looks beyond those files, as for a neighbouring package, runs
    /// in the checkout instead if that has the same text.
    static SuiteFeatures read(Engine engine, PackagePaths paths, Path export, Job job) {
        Path file = export.resolve(paths.of(Suite.USUAL_PATH));
        if (!Files.isRegularFile(file)) {
            return NONE;
        }
        SuiteFeatures exported = evaluate(engine, export, export.resolve(paths.folder()), job);
        boolean retry = !exported.problem.isEmpty()
                && Sha256.of(file).equals(Sha256.ofIfReadable(paths.root().resolve(Suite.USUAL_PATH)));
        return retry ? evaluate(engine, paths.top(), paths.root(), job) : exported;
    }

    private static SuiteFeatures evaluate(Engine engine, Path top, Path packageFolder, Job job) {
        Path file = packageFolder.resolve(Suite.USUAL_PATH);
        try {
            String name = PackageFolder.read(packageFolder).name();
            Path project = InstalledController.project(packageFolder, null).orElse(packageFolder);
            Suite suite = engine.suites()
                    .evaluate(engine.julia().get(), file, Suite.USUAL_FACTORY, packageFolder, project, job);
            return new SuiteFeatures(
                    suite.packages().stream()
                            .filter(one -> one.name().equals(name))
                            .findFirst()
                            .orElse(null),
                    "",
                    top);
        } catch (UserError e) {
            return new SuiteFeatures(
                    null, PreparedRevision.withoutExport(String.valueOf(e.getMessage()), top, packageFolder), top);
        }
    }

    /// Those that take timings and run on this Julia.
    List<Feature> timed(JuliaRuntime julia) {
        return features()
                .filter(feature -> feature.timingCollector().isPresent()
                        && feature.juliaWindow().holds(SemVer.of(julia.version())))
                .toList();
    }

    private Stream<Feature> features() {
        return Optional.ofNullable(part).stream().flatMap(one -> one.features().stream());
    }

    Set<String> collectorPackages(@Nullable Collector override) {
        return features()
                .flatMap(feature -> feature.timingCollector().stream())
                .flatMap(declared -> Objects.requireNonNullElse(override, declared).juliaPackage().stream())
                .collect(Collectors.toSet());
    }

    /// What the features need besides their worker environment. Folders of the revision are found without it.
    List<PackageSpec> dependencies() {
        return Stream.concat(
                        Optional.ofNullable(part).stream().flatMap(one -> one.devSources().stream()),
                        features()
                                .flatMap(feature -> feature.variants().stream())
                                .flatMap(variant -> variant.options().extraPackages().stream()))
                .filter(spec -> !Path.of(spec.path()).startsWith(top))
                .distinct()
                .toList();
    }

    /// The worker environment, in the export of either side.
    Optional<Path> project(Path export) {
        return Optional.ofNullable(part)
                .map(PackageSuite::workerEnvironment)
                .map(folder -> folder.startsWith(top) ? export.resolve(top.relativize(folder)) : folder)
                .filter(folder -> PackageFolder.projectFile(folder).isPresent());
    }
}
