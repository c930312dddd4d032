package perfchecker.app.usecase;

import java.util.function.Supplier;
import perfchecker.app.usecase.compare.Engine;
import perfchecker.core.settings.SettingsStore;
import perfchecker.core.settings.UserFolders;
import perfchecker.core.usecase.ScenarioRunner;
import perfchecker.core.usecase.UseCases;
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
        Supplier<UseCases> useCases) {}
