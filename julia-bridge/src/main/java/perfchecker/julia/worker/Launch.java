package perfchecker.julia.worker;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import perfchecker.core.measure.JuliaRuntime;

/// How to start a worker.
///
/// @param project the folder of the Julia project
/// @param variables laid over the inherited environment
/// @param compiledCode whether packages that have no native image yet get one
public record Launch(
        JuliaRuntime runtime,
        Path project,
        Path directory,
        Map<String, String> variables,
        int threads,
        CompiledCode compiledCode) {

    private static final String BACK_END_OPTIONS = "JULIA_LLVM_ARGS";

    /// Where the machine code of a package comes from.
    public enum CompiledCode {
        /// From a native image, as in ordinary use.
        IMAGE,
        /// From the JIT, anew in each process. An image would fix one layout, whose luck no repetition averages out.
        FRESH
    }

    /// With a depot in front of the others, which receives whatever is precompiled.
    public Launch withFirstDepot(Path depot) {
        var changed = new HashMap<>(variables);
        changed.merge("JULIA_DEPOT_PATH", depot.toString(), (others, first) -> first + File.pathSeparator + others);
        return new Launch(runtime, project, directory, changed, threads, compiledCode);
    }

    /// With options for the compiler's back end, after any that the user has set.
    public Launch withBackEndOptions(String options) {
        var changed = new HashMap<>(variables);
        String inherited = System.getenv().getOrDefault(BACK_END_OPTIONS, "");
        changed.put(BACK_END_OPTIONS, (inherited + " " + options).strip());
        return new Launch(runtime, project, directory, changed, threads, compiledCode);
    }

    /// Fresh code is timed in batches with a collection after each. Left alone, glibc then returns the freed memory to
    /// the system in some processes and not in others, and faulting it in again slows the former by up to half.
    Map<String, String> allVariables() {
        var all = new HashMap<>(variables);
        if (compiledCode == CompiledCode.FRESH) {
            all.put("MALLOC_TRIM_THRESHOLD_", Integer.toString(1 << 30));
            // Setting the one freezes the other, so it gets the value that it would have grown to.
            all.put("MALLOC_MMAP_THRESHOLD_", Integer.toString(32 << 20));
        }
        return all;
    }

    List<String> command(Path script) {
        var command = new ArrayList<>(List.of(
                runtime.executable().toString(),
                "--startup-file=no",
                "--history-file=no",
                "--color=no",
                "--threads=" + threads,
                "--project=" + project));
        if (compiledCode == CompiledCode.FRESH) {
            command.add(runtime.isAtLeast(1, 11) ? "--pkgimages=existing" : "--pkgimages=no");
        }
        command.add(script.toString());
        return command;
    }
}
