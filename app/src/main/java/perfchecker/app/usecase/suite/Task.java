package perfchecker.app.usecase.suite;

import java.util.List;
import perfchecker.core.cases.Collector;
import perfchecker.core.cases.Workload;
import perfchecker.core.network.NetworkCollector;
import perfchecker.core.suite.Compatibility;
import perfchecker.core.suite.PlannedRun;
import perfchecker.julia.worker.Launch;

/// A run before its worker starts.
sealed interface Task {
    PlannedRun run();

    /// One that will not be measured.
    record Settled(PlannedRun run, Compatibility.Support support, String cause, List<String> missingPackages)
            implements Task {}

    record Due(
            PlannedRun run,
            Workload.FeatureFile workload,
            Collector collector,
            PreparedTargets.Ready target,
            Launch launch)
            implements Task {
        boolean isIsolated() {
            return run.backend().equals(NetworkCollector.NETWORK_ISOLATED.key());
        }
    }
}
