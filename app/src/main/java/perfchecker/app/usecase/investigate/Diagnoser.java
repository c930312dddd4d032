package perfchecker.app.usecase.investigate;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perfchecker.app.usecase.RunCatalog;
import perfchecker.core.AtomicFiles;
import perfchecker.core.CancelledException;
import perfchecker.core.Job;
import perfchecker.core.Progress;
import perfchecker.core.Sha256;
import perfchecker.core.TextFiles;
import perfchecker.core.bundle.Provenance;
import perfchecker.core.cases.CaseId;
import perfchecker.core.cases.Scenario;
import perfchecker.core.diagnosis.Analysis;
import perfchecker.core.diagnosis.Analyzer;
import perfchecker.core.diagnosis.Finding;
import perfchecker.core.diagnosis.Location;
import perfchecker.core.diagnosis.Readings;
import perfchecker.core.json.Json;
import perfchecker.core.measure.Correctness;
import perfchecker.core.measure.Failure;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.core.measure.Status;
import perfchecker.core.profile.Stacks;
import perfchecker.core.source.PackageFolder;
import perfchecker.julia.worker.Analyst;
import perfchecker.julia.worker.WorkerFailure;
import tools.jackson.databind.node.ObjectNode;

/// Runs tools on scenarios. Those that cannot disturb each other share a process.
final class Diagnoser {
    private final Bench bench;
    private final boolean weighs;
    private final Job job;
    private final Map<CaseId, Stacks> profiles = new HashMap<>();
    private @Nullable Analyst analyst;

    private record Task(Scenario scenario, Analyzer analyzer) {
        /// Tasks with equal keys share a process.
        Object process() {
            return switch (analyzer) {
                // Loading the tool is the cost, and what has run before does not change what it reads.
                case INFERENCE, JET, ALLOCCHECK, AQUA -> analyzer;
                case GC, LOCKS, MEMORY, HEAP -> scenario.id();
                case LATENCY, SNOOPCOMPILE -> this;
            };
        }

        CaseId subject() {
            return analyzer == Analyzer.AQUA ? Analysis.PACKAGE : scenario.id();
        }
    }

    /// `weighs` says whether to profile a scenario, for the share of each finding.
    Diagnoser(Bench bench, boolean weighs, Job job) {
        this.bench = bench;
        this.weighs = weighs;
        this.job = job;
    }

    /// Aqua first, then by scenario and tool. After a cancel the rest have that status.
    List<Analysis> analyse(List<Scenario> scenarios, List<Analyzer> analyzers) {
        List<Task> tasks = scenarios.stream()
                .flatMap(scenario -> analyzers.stream().distinct().map(analyzer -> new Task(scenario, analyzer)))
                .filter(task -> task.analyzer != Analyzer.AQUA || task.scenario.equals(scenarios.getFirst()))
                .sorted(Comparator.comparing(task -> task.analyzer != Analyzer.AQUA))
                .toList();
        var results = new HashMap<Task, Analysis>();
        for (List<Task> together : tasks.stream()
                .collect(Collectors.groupingBy(Task::process, LinkedHashMap::new, Collectors.toList()))
                .values()) {
            try {
                for (Task task : together) {
                    String activity = "Diagnosing " + task.subject().label() + " with " + task.analyzer.key();
                    job.progress()
                            .accept(new Progress.Measuring(
                                    activity, (double) results.size() / tasks.size(), null, List.of()));
                    results.put(task, attempt(task));
                }
            } finally {
                stopAnalyst();
            }
        }
        return tasks.stream().map(task -> requireNonNull(results.get(task))).toList();
    }

    private Analysis attempt(Task task) {
        long start = System.nanoTime();
        Map<Path, String> inputs = RunCatalog.fingerprints(task.scenario);
        Optional<String> obstacle = bench.obstacle(task.scenario, task.analyzer);
        Analysis analysis = obstacle.map(cause -> failed(task, Failure.certain(Status.UNAVAILABLE, cause)))
                .orElseGet(() -> outcome(task));
        if (analysis.isComplete() && !inputs.equals(RunCatalog.fingerprints(task.scenario))) {
            analysis = failed(
                    task,
                    Failure.certain(Status.INVALID, "The scenario's source or one of its fixtures changed meanwhile."));
        }
        describe(
                task,
                inputs,
                analysis.details().asObject().put("worker_elapsed_seconds", (System.nanoTime() - start) / 1e9));
        return analysis;
    }

    private Analysis outcome(Task task) {
        boolean shared = analyst != null;
        try {
            return run(task);
        } catch (WorkerFailure e) {
            stopAnalyst();
            // Alone, it may work.
            return shared && e.failure().mayBeInterference() ? outcome(task) : failed(task, e.failure());
        } catch (CancelledException _) {
            return failed(task, Failure.certain(Status.CANCELLED, "Cancelled"));
        }
    }

    private Analysis run(Task task) {
        job.cancellation().throwIfRequested();
        Analyst running = runningAnalyst(task.analyzer);
        if (task.analyzer == Analyzer.AQUA) {
            Readings readings = Readings.of(
                    task.analyzer,
                    running.checkQuality(PackageFolder.read(bench.root()).name()));
            return complete(task, Correctness.NOT_CHECKED, readings.findings(), readings);
        }
        Path snapshot =
                bench.reports().resolve("artifacts", UUID.randomUUID().toString(), "after-operation.heapsnapshot");
        if (task.analyzer == Analyzer.HEAP) {
            AtomicFiles.writeString(snapshot, "");
        }
        List<Path> ownFolders = List.of(bench.root(), task.scenario.source().resolveSibling(""));
        Readings readings =
                Readings.of(task.analyzer, running.analyse(task.scenario, task.analyzer, ownFolders, snapshot));
        if (task.analyzer == Analyzer.HEAP) {
            readings.details()
                    .putArray("artifacts")
                    .addObject()
                    .put("kind", "heap_snapshot")
                    .put("path", snapshot.toString())
                    .put("sha256", Sha256.of(snapshot))
                    .put("bytes", snapshot.toFile().length())
                    .put("redacted", true);
        }
        List<Finding> findings = readings.findings().stream()
                .map(finding -> placed(finding, task.scenario, running))
                .toList();
        return complete(task, running.correctness(task.scenario), findings, readings);
    }

    private Analyst runningAnalyst(Analyzer analyzer) {
        if (analyst == null) {
            analyst = bench.startAnalyst(job);
            if (analyzer != Analyzer.LATENCY && analyzer != Analyzer.SNOOPCOMPILE) {
                preload(
                        analyst,
                        Stream.concat(
                                analyzer.provider().map(Analyzer.Provider::name).stream(),
                                Stream.of(bench.environment().packageName())));
            }
        }
        return analyst;
    }

    private void preload(Analyst started, Stream<String> packages) {
        packages.filter(bench.environment().packages()::contains).forEach(started::load);
    }

    /// With the text of its line, and its share of the time.
    private Finding placed(Finding finding, Scenario scenario, Analyst running) {
        Location location = finding.location();
        if (!location.isKnown() || !Files.isRegularFile(Path.of(location.file()))) {
            return finding;
        }
        String source = TextFiles.read(Path.of(location.file()));
        ObjectNode more = Json.object().put(Finding.SOURCE_TEXT, location.lineIn(source));
        if (weighs) {
            Stacks stacks = profiles.computeIfAbsent(scenario.id(), _ -> running.profile(scenario));
            if (stacks.size() > 0) {
                more.put(Finding.PROFILE_SHARE, stacks.shareThrough(stacks.marks(finding.framesIn(source))));
            }
        }
        return finding.with(more);
    }

    private static Analysis complete(Task task, Correctness correctness, List<Finding> findings, Readings readings) {
        return new Analysis(
                task.analyzer.key(), task.subject(), Status.COMPLETE, correctness, "", findings, readings.details());
    }

    private static Analysis failed(Task task, Failure failure) {
        return new Analysis(
                task.analyzer.key(),
                task.subject(),
                failure.status(),
                failure.correctness(),
                failure.message(),
                List.of(),
                Json.object());
    }

    private void describe(Task task, Map<Path, String> inputs, ObjectNode details) {
        JuliaRuntime julia = bench.julia();
        int threads = bench.scope().threads();
        inputs.forEach((file, sha256) ->
                details.withObjectProperty("input_fingerprints").put(file.toString(), sha256));
        details.put("source", (task.analyzer == Analyzer.AQUA ? bench.root() : task.scenario.source()).toString())
                .put("quality", details.path("quality").stringValue("not_checked"))
                .put("performance", "not_compared")
                .set("runtime", Provenance.ofRuntime(julia, threads))
                .set(
                        "environment_provenance",
                        Provenance.ofEnvironment(bench.environment().provenance()))
                .putObject("configuration")
                .put("project", bench.project().toString())
                .put("os", julia.kernel())
                .put("arch", julia.architecture())
                .put("threads", threads);
    }

    private void stopAnalyst() {
        if (analyst != null) {
            analyst.close();
            analyst = null;
        }
    }
}
