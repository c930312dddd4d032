package perfchecker.core.usecase;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import perfchecker.core.Job;
import perfchecker.core.cases.CaseId;
import perfchecker.core.cases.Catalog;
import perfchecker.core.diagnosis.Analyzer;
import perfchecker.core.diagnosis.Diagnosis;
import perfchecker.core.investigation.ExperimentChooser;
import perfchecker.core.investigation.Investigation;
import perfchecker.core.investigation.ToolCatalog;
import perfchecker.core.report.ScenarioRunReport;

/// Measures and diagnoses scenarios, and advises on what was saved.
public interface Investigations {
    /// Which scenarios, and where they run.
    ///
    /// @param selected in order; empty for all
    /// @param project a Julia project to run in as it is; null for one composed for the catalog's package
    /// @param timeout for each scenario and tool
    /// @param reports null for a new folder in the package's history
    record Scope(
            Path catalog,
            List<CaseId> selected,
            @Nullable Path project,
            int threads,
            Duration timeout,
            @Nullable Path reports) {
        public static final Duration USUAL_TIMEOUT = Duration.ofMinutes(2);

        /// The usual catalog of a package, with the usual options.
        public static Scope of(Path root, List<CaseId> selected) {
            return new Scope(root.resolve(Catalog.USUAL_PATH), selected, null, 1, USUAL_TIMEOUT, null);
        }
    }

    /// A report, and the folder that it was saved in.
    record Saved<T>(Path folder, T report) {}

    /// How to investigate.
    ///
    /// @param analyzers empty for `inference` and `latency`, with JET and AllocCheck where they are installed
    /// @param chooser null for the fixed order
    record Plan(
            List<Analyzer> analyzers,
            int samples,
            Investigation.Budget budget,
            @Nullable ExperimentChooser chooser) {}

    Saved<ScenarioRunReport> measure(Scope scope, int samples, Job job);

    /// After a cancel, what was analysed by then is still saved.
    ///
    /// @param analyzers empty for `inference`, `latency` and those of the optional packages that are installed
    /// @param baseline a revision to diagnose as well, so that new findings can be told; null for none
    Saved<Diagnosis> diagnose(Scope scope, List<Analyzer> analyzers, @Nullable String baseline, Job job);

    Saved<Investigation> investigate(Scope scope, Plan plan, Job job);

    /// The catalogue, with what is installed for a folder. It runs none of its code, and downloads nothing.
    ToolCatalog tools(Path root);

    /// Adds an analyzer's package to the `perf` project, if the job allows the download.
    void install(Path root, Analyzer analyzer, Job job);
}
