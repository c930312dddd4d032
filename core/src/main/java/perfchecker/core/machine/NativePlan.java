package perfchecker.core.machine;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import perfchecker.core.OperatingSystem;
import perfchecker.core.UserError;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;

/// The command line that would run a Julia script under a native tool.
///
/// @param output the start of the names of the tool's files
/// @param suppressions a Valgrind suppressions file
public record NativePlan(
        NativeTool tool,
        Path julia,
        Path project,
        Path script,
        Path output,
        @Nullable Path suppressions) {
    public static final String SCHEMA = "perfchecker-native-tool-plan/1";

    public NativePlan {
        requireFile("--script", script);
        if (suppressions != null) {
            if (!tool.isValgrind()) {
                throw new UserError("--suppressions is for Valgrind's tools, and " + Json.key(tool) + " is none.");
            }
            requireFile("--suppressions", suppressions);
        }
        if (!Files.isDirectory(project)) {
            throw new UserError("--project must name a folder, and " + project + " is none.");
        }
    }

    private static void requireFile(String option, Path file) {
        if (!Files.isRegularFile(file)) {
            throw new UserError(option + " must name a file, and " + file + " is none.");
        }
    }

    /// `found` is the tool's program, if it is on `PATH`.
    public JsonNode toJson(OperatingSystem system, Optional<Path> found) {
        var arguments = new ArrayList<>(tool.arguments(output, suppressions));
        arguments.addAll(List.of(julia.toString(), "--startup-file=no", "--project=" + project, script.toString()));
        String availability = found.isPresent() ? "executable_found" : "not_installed";
        return Json.object()
                .put("schema_version", SCHEMA)
                .put("tool", Json.key(tool))
                .put("executable", found.map(Path::toString).orElse(tool.executable()))
                .put("platform", Json.key(system))
                .put("executed", false)
                .put("availability", tool.runsOn(system) ? availability : "unsupported_platform")
                .put("qualification", "not_tested")
                .put("scope", "whole_process_including_startup")
                .set("arguments", Json.strings(arguments))
                .set("artifacts", Json.array().add(tool.artifact(output)))
                .set("limitations", Json.strings(limitations()));
    }

    private List<String> limitations() {
        var sentences = new ArrayList<>(List.of(
                "Starting Julia and compiling are recorded together with the script.",
                "Code from Julia's JIT may show without its names."));
        if (tool.isValgrind()) {
            sentences.add(
                    "Valgrind simulates the processor, so the script runs many times slower and its times mean nothing.");
        }
        if (tool == NativeTool.MEMCHECK || tool == NativeTool.MASSIF || tool == NativeTool.HEAPTRACK) {
            sentences.add("Objects in the pools of Julia's garbage collector are not seen one by one.");
        }
        return sentences;
    }
}
