package perfchecker.core.cases;

import java.nio.file.Path;
import java.util.List;

/// The scenarios of a `scenarios.toml`. Paths are absolute.
public record Catalog(Path file, Path root, List<Scenario> scenarios) {
    /// Where a package keeps its catalog, relative to the package folder.
    public static final String USUAL_PATH = "perf/scenarios.toml";
}
