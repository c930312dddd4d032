package perfchecker.core.machine;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import perfchecker.core.OperatingSystem;
import perfchecker.core.json.Json;

/// A profiler or checker of machine code, which runs a whole Julia process.
public enum NativeTool {
    CALLGRIND,
    MASSIF,
    CACHEGRIND,
    MEMCHECK,
    HEAPTRACK,
    PERF,
    VTUNE;

    public String executable() {
        return isValgrind() ? "valgrind" : Json.key(this);
    }

    boolean isValgrind() {
        return compareTo(MEMCHECK) <= 0;
    }

    boolean runsOn(OperatingSystem system) {
        return system == OperatingSystem.LINUX || (this == VTUNE && system == OperatingSystem.WINDOWS);
    }

    /// What comes before Julia's command line.
    List<String> arguments(Path output, @Nullable Path suppressions) {
        // Valgrind expands `%p` to the pid, and refuses a lone `%`.
        String perProcess = output.toString().replace("%", "%%") + ".%p";
        return switch (this) {
            case CALLGRIND, MASSIF, CACHEGRIND ->
                valgrind(suppressions, "--" + Json.key(this) + "-out-file=" + perProcess);
            case MEMCHECK ->
                valgrind(
                        suppressions,
                        "--leak-check=full",
                        "--show-leak-kinds=definite",
                        "--error-exitcode=97",
                        "--xml=yes",
                        "--xml-file=" + perProcess + ".xml");
            case HEAPTRACK -> List.of("-o", output.toString());
            case PERF -> List.of("record", "-g", "--call-graph", "dwarf", "-o", output.toString(), "--");
            case VTUNE -> List.of("-collect", "hotspots", "-result-dir", output.toString(), "--");
        };
    }

    /// Julia writes machine code as it runs, which Valgrind has to watch for.
    private List<String> valgrind(@Nullable Path suppressions, String... last) {
        var words = new ArrayList<>(
                List.of("--tool=" + Json.key(this), "--smc-check=all-non-file", "--trace-children=yes"));
        if (suppressions != null) {
            words.add("--suppressions=" + suppressions);
        }
        words.addAll(List.of(last));
        return words;
    }

    /// What it leaves; `*` stands for a pid or a suffix of the tool's choice.
    String artifact(Path output) {
        return output
                + switch (this) {
                    case CALLGRIND, MASSIF, CACHEGRIND, HEAPTRACK -> ".*";
                    case MEMCHECK -> ".*.xml";
                    case PERF, VTUNE -> "";
                };
    }
}
