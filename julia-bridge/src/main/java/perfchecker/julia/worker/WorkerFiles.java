package perfchecker.julia.worker;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Stream;
import perfchecker.core.AtomicFiles;
import perfchecker.core.Sha256;
import perfchecker.core.settings.UserFolders;
import perfchecker.julia.runtime.JuliaScripts;

/// Unpacks the worker's Julia package into the cache, in a folder named after its content.
final class WorkerFiles {
    private static final String START_SCRIPT = "start.jl";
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
            "latency",
            "requests",
            "precompile");

    private WorkerFiles() {}

    /// Returns the script that starts the worker.
    static Path install(UserFolders folders) {
        var texts = new LinkedHashMap<String, String>();
        Stream.concat(
                        SOURCES.stream().map(name -> PACKAGE + "src/" + name + ".jl"),
                        Stream.of(PACKAGE + "Project.toml", START_SCRIPT))
                .forEach(name -> texts.put(name, JuliaScripts.read(WorkerFiles.class, name)));
        Path folder = folders.cache()
                .toAbsolutePath()
                .resolve("scripts", Sha256.of(texts.toString()).substring(0, 12));
        // The script is written last, so it marks a complete folder.
        if (!Files.exists(folder.resolve(START_SCRIPT))) {
            texts.forEach((name, text) -> AtomicFiles.writeString(folder.resolve(name), text));
        }
        return folder.resolve(START_SCRIPT);
    }
}
