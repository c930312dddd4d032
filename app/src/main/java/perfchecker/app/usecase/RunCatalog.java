package perfchecker.app.usecase;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perfchecker.core.Job;
import perfchecker.core.Progress;
import perfchecker.core.Sha256;
import perfchecker.core.UserError;
import perfchecker.core.bundle.Bundle;
import perfchecker.core.bundle.Provenance;
import perfchecker.core.bundle.ScenarioBundle;
import perfchecker.core.cases.Catalog;
import perfchecker.core.cases.Collector;
import perfchecker.core.cases.Scenario;
import perfchecker.core.catalog.CatalogReader;
import perfchecker.core.catalog.SelectionFile;
import perfchecker.core.measure.Measurement;
import perfchecker.core.measure.Status;
import perfchecker.core.report.ScenarioRunReport;
import perfchecker.core.source.PackageFolder;
import perfchecker.core.source.Repository;
import perfchecker.core.store.ScenarioRunFolder;
import perfchecker.core.usecase.ScenarioRunner;
import perfchecker.core.usecase.ScenarioRunner.Result;
import perfchecker.git.GitRepository;
import tools.jackson.databind.JsonNode;

/// Measures the scenarios of a catalog one after another, on the files as they are. It compares nothing.
public final class RunCatalog {
    private final ScenarioRunner runner;

    /// What to run.
    ///
    /// @param selection a file that picks and orders scenarios; null for all
    /// @param project null for the catalog's root
    /// @param collector replaces the collectors of every scenario
    /// @param reports null to save nothing
    /// @param replace whether an earlier run in `reports` may be replaced
    public record Request(
            Path catalog,
            @Nullable Path selection,
            @Nullable Path project,
            @Nullable Collector collector,
            int samples,
            int threads,
            Duration timeout,
            @Nullable Path reports,
            boolean replace) {
        /// The same as a command of PerfChecker.jl.
        public List<String> arguments() {
            var arguments = new ArrayList<>(List.of(
                    "run",
                    "--catalog=" + catalog,
                    "--samples=" + samples,
                    "--threads=" + threads,
                    "--timeout=" + Math.ceilDiv(timeout.toMillis(), 1000),
                    "--force=" + replace));
            Optional.ofNullable(selection).ifPresent(file -> arguments.add("--selection=" + file));
            Optional.ofNullable(project).ifPresent(folder -> arguments.add("--project=" + folder));
            Optional.ofNullable(reports).ifPresent(folder -> arguments.add("--reports=" + folder));
            return arguments;
        }
    }

    /// One process. Without a collector, the runner chooses.
    private record Attempt(Scenario scenario, @Nullable Collector collector) {}

    public RunCatalog(ScenarioRunner runner) {
        this.runner = runner;
    }

    /// After a cancel or a failure, what was measured by then is still saved.
    public ScenarioRunReport run(Request request, Job job) {
        Catalog catalog = CatalogReader.read(request.catalog());
        Path selection = request.selection();
        return run(request, selection == null ? catalog.scenarios() : SelectionFile.read(selection, catalog), job);
    }

    /// The same for scenarios of the catalog that are chosen already.
    public ScenarioRunReport run(Request request, List<Scenario> scenarios, Job job) {
        Catalog catalog = CatalogReader.read(request.catalog());
        List<Attempt> attempts = attempts(scenarios, request);
        var options = new ScenarioRunner.Options(
                project(catalog, request), request.samples(), request.threads(), request.timeout());
        Optional<ScenarioRunFolder> folder =
                Optional.ofNullable(request.reports()).map(path -> new ScenarioRunFolder(path, request.replace()));
        JsonNode source = sourceProvenance(catalog.root());

        var bundles = new ArrayList<Bundle>();
        try {
            while (bundles.size() < attempts.size() && !job.cancellation().isRequested()) {
                Attempt attempt = attempts.get(bundles.size());
                String activity = "Measuring " + attempt.scenario().id().label();
                job.progress()
                        .accept(new Progress.Measuring(
                                activity, (double) bundles.size() / attempts.size(), null, List.of()));
                Bundle bundle = measure(attempt.scenario(), attempt.collector(), options, source, job);
                folder.ifPresent(reports -> reports.add(bundle));
                bundles.add(bundle);
            }
        } finally {
            if (!bundles.isEmpty()) {
                folder.ifPresent(reports -> reports.finish(new ScenarioRunReport(bundles)));
            }
        }
        return new ScenarioRunReport(List.copyOf(bundles));
    }

    /// Measures one scenario, and saves nothing.
    public Bundle measure(
            Scenario scenario,
            @Nullable Collector collector,
            ScenarioRunner.Options options,
            JsonNode source,
            Job job) {
        Map<Path, String> fingerprints = fingerprints(scenario);
        Result result = runner.run(scenario, collector, options, job);
        if (result.measurement().status() == Status.COMPLETE && !fingerprints.equals(fingerprints(scenario))) {
            result = invalid(result, "The scenario's source or one of its fixtures changed while it ran.");
        }
        return new ScenarioBundle(scenario, result, options.threads(), fingerprints, source).build();
    }

    private static List<Attempt> attempts(List<Scenario> scenarios, Request request) {
        var attempts = new ArrayList<Attempt>();
        for (Scenario scenario : scenarios) {
            if (request.collector() != null || scenario.collectors().isEmpty()) {
                attempts.add(new Attempt(scenario, request.collector()));
            } else {
                scenario.collectors().forEach(collector -> attempts.add(new Attempt(scenario, collector)));
            }
        }
        return attempts;
    }

    private static Path project(Catalog catalog, Request request) {
        Path project = Objects.requireNonNullElse(request.project(), catalog.root());
        if (PackageFolder.projectFile(project).isEmpty()) {
            throw new UserError(project + " has no Project.toml. Name a Julia project with --project, or set `root` in "
                    + catalog.file() + ".");
        }
        return project;
    }

    public static JsonNode sourceProvenance(Path root) {
        try (Repository repository = GitRepository.open(root)) {
            return Provenance.ofWorkTree(repository);
        } catch (UserError e) {
            return Provenance.ofUnknownSource(root, Objects.requireNonNull(e.getMessage()));
        }
    }

    public static Map<Path, String> fingerprints(Scenario scenario) {
        var fingerprints = new HashMap<Path, String>();
        Stream.concat(Stream.of(scenario.source()), scenario.fixtures().stream())
                .forEach(file -> fingerprints.put(file, Sha256.ofIfReadable(file)));
        return fingerprints;
    }

    private static Result invalid(Result result, String cause) {
        Measurement measured = result.measurement();
        var invalid = new Measurement(
                measured.id(),
                Status.INVALID,
                measured.correctness(),
                cause,
                measured.collector(),
                measured.collectorVersion(),
                measured.evaluationsPerSample(),
                measured.samples());
        return new Result(
                invalid,
                result.runtime(),
                result.environment(),
                result.elapsed(),
                result.workerExitCode(),
                result.profile());
    }
}
