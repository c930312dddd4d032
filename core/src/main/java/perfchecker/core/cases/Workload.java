package perfchecker.core.cases;

import java.nio.file.Path;
import java.util.Map;
import perfchecker.core.items.TestItem;
import perfchecker.core.suite.Feature;
import perfchecker.core.suite.FeatureOptions;

/// The Julia code of a case. A relative path starts at the package's folder, so it suits every revision.
public sealed interface Workload {
    /// A scenario's factory, called with its parameters.
    record Factory(Path source, String name, Map<String, Object> parameters) implements Workload {
        public static Factory of(Scenario scenario, Path source) {
            return new Factory(source, scenario.factory(), scenario.parameters());
        }
    }

    /// A benchmark of a BenchmarkTools suite, by its key path.
    record SuiteLeaf(String keyPath) implements Workload {
        public static final String FILE = "benchmark/benchmarks.jl";
    }

    /// A feature of a suite, in one of its variants.
    ///
    /// @param alone whether it has its process to itself, and so is included into `Main`
    record FeatureFile(Path source, Feature feature, FeatureOptions options, boolean alone) implements Workload {}

    record Typed(Expression expression) implements Workload {}

    /// A test item, compiled once and then repeated. Its assertions are its oracle.
    record Item(TestItem item) implements Workload {}
}
