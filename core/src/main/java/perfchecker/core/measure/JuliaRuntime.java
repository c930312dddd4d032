package perfchecker.core.measure;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/// A Julia installation, as it describes itself.
///
/// @param executable the real binary, not a launcher
/// @param depots the user's depots, in order, ending with the bundled ones
/// @param kernel `Sys.KERNEL`
/// @param architecture `Sys.ARCH`
/// @param cpuName `Sys.CPU_NAME`
public record JuliaRuntime(
        Path executable,
        String version,
        Path standardLibrary,
        List<Path> depots,
        String kernel,
        String architecture,
        String cpuName,
        String hostName) {

    public boolean isAtLeast(int major, int minor) {
        String[] parts = version.split("\\.", -1);
        int[] own = {Integer.parseInt(parts[0]), Integer.parseInt(parts[1])};
        return Arrays.compare(own, new int[] {major, minor}) >= 0;
    }
}
