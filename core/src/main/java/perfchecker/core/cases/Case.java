package perfchecker.core.cases;

import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import perfchecker.core.items.TestItem;

/// Something that can be measured, wherever it was declared.
public sealed interface Case {
    CaseId id();

    Collector collector();

    /// The file that defines the workload, with `/` between folders.
    default Optional<String> sourceFile() {
        return switch (this) {
            case WarmOperation warm ->
                switch (warm.workload()) {
                    case Workload.Factory factory -> slashed(factory.source());
                    case Workload.FeatureFile feature -> slashed(feature.source());
                    case Workload.SuiteLeaf _ -> Optional.of(Workload.SuiteLeaf.FILE);
                    case Workload.Item(TestItem item) -> Optional.of(item.file());
                    case Workload.Typed _ -> Optional.empty();
                };
            case FirstCall(var operation) -> operation.sourceFile();
            case Precompile _, Load _ -> Optional.empty();
        };
    }

    private static Optional<String> slashed(Path source) {
        return Optional.of(source.toString().replace(File.separatorChar, '/'));
    }

    /// An operation timed in a process that has already run it.
    record WarmOperation(CaseId id, Workload workload, Collector collector) implements Case {}

    /// Something that happens once in a process, and so needs a new process for every sample.
    sealed interface ColdProcess extends Case {
        @Override
        default Collector collector() {
            return Collector.TIMER;
        }
    }

    /// Precompiling the package, with its dependencies ready.
    record Precompile() implements ColdProcess {
        @Override
        public CaseId id() {
            return CaseId.of("latency/precompile");
        }
    }

    /// Importing the precompiled package.
    record Load() implements ColdProcess {
        @Override
        public CaseId id() {
            return CaseId.of("latency/load");
        }
    }

    /// The first evaluation of an operation, which includes compiling it.
    record FirstCall(WarmOperation operation) implements ColdProcess {
        @Override
        public CaseId id() {
            return idFor(operation.id());
        }

        public static CaseId idFor(CaseId warm) {
            return new CaseId("latency/first-call/" + warm.id(), warm.implementation());
        }
    }
}
