package perfchecker.core.suite;

import java.util.List;

/// What `perf/suite.jl` declares.
public record Suite(String id, String description, List<PackageSuite> packages, List<Policy> comparisons) {
    public static final String USUAL_PATH = "perf/suite.jl";
    public static final String USUAL_FACTORY = "build_suite";
}
