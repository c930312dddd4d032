package perfchecker.app.usecase.compare;

import java.util.function.Supplier;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.julia.cache.Exports;
import perfchecker.julia.environment.Environments;
import perfchecker.julia.environment.Registries;
import perfchecker.julia.network.NetworkIsolation;
import perfchecker.julia.suite.SuiteEvaluator;
import perfchecker.julia.worker.Workers;

/// The services that turn revisions into running Julia.
public record Engine(
        Supplier<JuliaRuntime> julia,
        Exports exports,
        Environments environments,
        Workers workers,
        SuiteEvaluator suites,
        Registries registries,
        NetworkIsolation isolation) {

    /// The same services, measuring with another Julia.
    public Engine under(JuliaRuntime other) {
        return new Engine(() -> other, exports, environments, workers, suites, registries, isolation);
    }
}
