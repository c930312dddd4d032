package perfchecker.julia.worker;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import perfchecker.core.UserError;
import perfchecker.core.cases.Workload;
import perfchecker.core.settings.UserFolders;

/// Lets a REPL load a case with the worker's own code, so that it is the case that gets measured.
public final class WorkerInRepl {
    private WorkerInRepl() {}

    /// The folder to load the package `PerfCheckerWorker` from.
    public static Path loadPath(UserFolders folders) {
        return WorkerFiles.install(folders).resolveSibling("");
    }

    /// The worker's request that defines a workload.
    public static Map<String, Object> definition(Workload workload) {
        var request = new HashMap<String, Object>(Map.of("case", 1, "seed", 0, "collector", ""));
        request.putAll(
                switch (workload) {
                    case Workload.Factory factory ->
                        Map.of(
                                "kind",
                                "scenario",
                                "source",
                                factory.source().toString(),
                                "factory",
                                factory.name(),
                                "parameters",
                                factory.parameters());
                    case Workload.SuiteLeaf leaf ->
                        Map.of("kind", "leaf", "source", Workload.SuiteLeaf.FILE, "leaf", leaf.keyPath());
                    case Workload.FeatureFile file ->
                        Map.of(
                                "kind",
                                "feature",
                                "source",
                                file.source().toString(),
                                "alone",
                                true,
                                "fresh",
                                true,
                                "gc",
                                true,
                                "oracle",
                                file.feature().oracle() == null
                                        ? ""
                                        : file.feature().oracle().function());
                    default -> throw new UserError("This kind of case cannot be loaded in a REPL.");
                });
        return request;
    }
}
