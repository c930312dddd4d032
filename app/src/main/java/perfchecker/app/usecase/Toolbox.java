package perfchecker.app.usecase;

import java.nio.file.Path;
import java.util.Set;
import java.util.function.Supplier;
import perfchecker.app.usecase.compare.Engine;
import perfchecker.core.Job;
import perfchecker.core.revision.PackagePaths;
import perfchecker.core.settings.SettingsStore;
import perfchecker.core.settings.UserFolders;
import perfchecker.core.usecase.ScenarioRunner;
import perfchecker.core.usecase.UseCases;
import perfchecker.julia.environment.Environment;
import perfchecker.julia.environment.EnvironmentRequest;
import perfchecker.julia.process.Supervisor;
import perfchecker.julia.runtime.JuliaLocator;

/// What use cases are built from.
///
/// @param useCases the finished use cases, for one that builds on others; not to be called in a constructor
public record Toolbox(
        UserFolders folders,
        SettingsStore settings,
        Supervisor supervisor,
        JuliaLocator locator,
        Engine engine,
        ScenarioRunner scenarioRunner,
        Supplier<UseCases> useCases) {
    /// An environment that loads a package from the user's own folder, with those of `wanted` that can be had.
    public Environment environmentInPlace(Path root, Set<String> wanted, Job job) {
        return environment(new PackagePaths(root, root), root, wanted, job);
    }

    /// The same for the files of a revision.
    public Environment environment(PackagePaths paths, Path export, Set<String> wanted, Job job) {
        job.announce("Preparing the environment");
        return engine.environments()
                .prepare(
                        new EnvironmentRequest(engine.julia().get(), paths.top(), export, paths.folder(), null, wanted),
                        job);
    }
}
