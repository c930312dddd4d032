package perfchecker.julia.worker;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import perfchecker.core.settings.UserFolders;
import perfchecker.julia.runtime.JuliaScripts;

/// The files of the worker's Julia package.
final class WorkerFiles {
    private static final String PACKAGE = "PerfCheckerWorker/";
    private static final List<String> SOURCES = List.of(
            "PerfCheckerWorker",
            "channel",
            "failures",
            "layout",
            "stopwatches",
            "fingerprint",
            "operations",
            "scenarios",
            "expressions",
            "suites",
            "answers",
            "features",
            "traffic",
            "memory",
            "profiles",
            "latency",
            "outlines",
            "items",
            "warming",
            "requests",
            "precompile");

    private WorkerFiles() {}

    /// Unpacks them into the cache, and returns the script that starts the worker.
    static Path install(UserFolders folders) {
        List<String> files = Stream.concat(
                        SOURCES.stream().map(name -> PACKAGE + "src/" + name + ".jl"),
                        Stream.of(PACKAGE + "Project.toml"))
                .toList();
        return JuliaScripts.install(folders, WorkerFiles.class, "start.jl", files);
    }
}
