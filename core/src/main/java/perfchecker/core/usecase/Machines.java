package perfchecker.core.usecase;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import perfchecker.core.Job;
import perfchecker.core.machine.NativeTool;
import perfchecker.core.machine.Prediction;
import tools.jackson.databind.JsonNode;

/// Tells what this machine is and can do. The results are the documents of PerfChecker.jl.
public interface Machines {
    /// What to plan a native tool for.
    ///
    /// @param project null for the controller project of `root`, else `root` itself
    /// @param julia a juliaup channel or a path; null for the Julia in use
    record NativeRequest(
            Path root,
            NativeTool tool,
            Path script,
            @Nullable Path project,
            Path output,
            @Nullable String julia,
            @Nullable Path suppressions) {}

    JsonNode profile(String label, Job job);

    /// Reads the records of a file, and runs nothing.
    Prediction estimate(Path source);

    /// Tries what can be tried without sending anything.
    JsonNode capabilities(List<String> commands, Job job);

    /// Starts no tool.
    JsonNode nativePlan(NativeRequest request);
}
