package perfchecker.core.usecase;

import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import perfchecker.core.Job;
import perfchecker.core.cases.Collector;
import perfchecker.core.cases.Scenario;
import perfchecker.core.measure.EnvironmentProvenance;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.core.measure.Measurement;
import perfchecker.core.profile.ProfileRows;

/// Measures one scenario with one collector in a fresh process, on the files as they are.
public interface ScenarioRunner {
    /// A failure of the scenario, a timeout and a cancel are results, not exceptions.
    ///
    /// @param collector null for `benchmark` where BenchmarkTools is present, else `timer`
    Result run(Scenario scenario, @Nullable Collector collector, Options options, Job job);

    /// How to run a scenario.
    ///
    /// @param project the folder of the Julia project to run in
    /// @param timeout for the whole process
    record Options(Path project, int samples, int threads, Duration timeout) {}

    /// What came of a run.
    ///
    /// @param workerExitCode set when the process died
    record Result(
            Measurement measurement,
            JuliaRuntime runtime,
            EnvironmentProvenance environment,
            Duration elapsed,
            @Nullable Integer workerExitCode,
            @Nullable ProfileRows profile) {}
}
