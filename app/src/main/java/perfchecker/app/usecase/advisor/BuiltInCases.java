package perfchecker.app.usecase.advisor;

import static java.util.Objects.requireNonNull;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import perfchecker.core.AtomicFiles;
import perfchecker.core.diagnosis.Analyzer;

/// The five evaluation cases that come with the workbench, and the package that their advice was recorded on.
final class BuiltInCases {
    /// The expected rules hold for these. Others find more, such as a slow first call in every case.
    static final List<Analyzer> ANALYZERS = List.of(Analyzer.INFERENCE);

    private static final String CASES = "cases.json";
    private static final List<String> FILES = List.of(
            CASES,
            "Project.toml",
            "src/AdvisorCases.jl",
            "perf/cases.jl",
            "perf/allocation.toml",
            "perf/dispatch.toml",
            "perf/wrong-oracle.toml",
            "perf/unavailable.toml",
            "perf/healthy.toml");

    private BuiltInCases() {}

    /// Writes them into a folder, and returns the file of cases.
    static Path writeTo(Path folder) {
        for (String file : FILES) {
            AtomicFiles.writeBytes(folder.resolve(file), out -> {
                try (InputStream in = requireNonNull(BuiltInCases.class.getResourceAsStream("cases/" + file))) {
                    in.transferTo(out);
                }
            });
        }
        return folder.resolve(CASES);
    }
}
