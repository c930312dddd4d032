package perfchecker.advisor;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;

/// The official MCP servers and the Codex CLI. A test that needs them is skipped without them.
final class NpmPackages {
    private static final String VARIABLE = "PERFCHECKER_TEST_NODE_MODULES";

    private NpmPackages() {}

    static Path folder() {
        String folder = System.getenv(VARIABLE);
        assumeTrue(folder != null, VARIABLE + " names no folder with the official MCP servers and the Codex CLI");
        return Path.of(folder).toAbsolutePath();
    }
}
