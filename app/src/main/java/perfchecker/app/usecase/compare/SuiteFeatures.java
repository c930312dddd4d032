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
import perfchecker.core.UserError;
import perfchecker.core.cases.CaseId;
import perfchecker.core.cases.Collector;
import perfchecker.core.measure.JuliaRuntime;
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
record SuiteFeatures(@Nullable PackageSuite part, String problem) {
    static final SuiteFeatures NONE = new SuiteFeatures(null, "");
    static final CaseId FILE = CaseId.of(Suite.USUAL_PATH);

    /// Runs the file of an exported revision.
    static SuiteFeatures read(Engine engine, Path export, Path packageFolder, Job job) {
        Path file = packageFolder.resolve(Suite.USUAL_PATH);
        if (!Files.isRegularFile(file)) {
            return NONE;
        }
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
                    "");
        } catch (UserError e) {
            return new SuiteFeatures(
                    null, PreparedRevision.withoutExport(String.valueOf(e.getMessage()), export, packageFolder));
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
    List<PackageSpec> dependencies(Path export) {
        return Stream.concat(
                        Optional.ofNullable(part).stream().flatMap(one -> one.devSources().stream()),
                        features()
                                .flatMap(feature -> feature.variants().stream())
                                .flatMap(variant -> variant.options().extraPackages().stream()))
                .filter(spec -> !Path.of(spec.path()).startsWith(export))
                .distinct()
                .toList();
    }

    /// The worker environment, in the export of either side.
    Optional<Path> project(Path declaringExport, Path export) {
        return Optional.ofNullable(part)
                .map(PackageSuite::workerEnvironment)
                .map(folder -> folder.startsWith(declaringExport)
                        ? export.resolve(declaringExport.relativize(folder))
                        : folder)
                .filter(folder -> PackageFolder.projectFile(folder).isPresent());
    }
}
