package perfchecker.core;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;

/// Files that PerfChecker.jl wrote. They lie beside the checkout, and a test that needs them is skipped without.
public final class Recorded {
    private static final Path FOLDER = Path.of("../../shared/recorded");

    private Recorded() {}

    public static Path file(String name) {
        assumeTrue(Files.isDirectory(FOLDER), "The files recorded by PerfChecker.jl are not in ../shared/recorded");
        return FOLDER.resolve(name);
    }
}
