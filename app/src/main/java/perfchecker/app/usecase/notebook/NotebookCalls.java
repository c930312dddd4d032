package perfchecker.app.usecase.notebook;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import perfchecker.core.Cancellation;
import perfchecker.core.Job;
import perfchecker.core.UserError;
import perfchecker.core.cases.Catalog;
import perfchecker.core.catalog.CatalogReader;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import perfchecker.core.settings.SuiteSettings;
import perfchecker.core.store.JudgementStore;
import perfchecker.core.suite.UiConfig;
import perfchecker.core.usecase.Notebooks;
import perfchecker.core.usecase.Suites;
import perfchecker.julia.session.JobLock;

/// Answers a notebook's cells.
record NotebookCalls(Suites suites) implements Notebooks.Calls {
    private static final int ERROR = 2;

    @Override
    public Map<String, Object> describe(Notebooks.Kind kind, Path root, Job job) {
        Path history = root.resolve(JudgementStore.HISTORY_PATH).resolve("notebook-" + Json.key(kind));
        var answer = new HashMap<String, Object>(Map.of(
                "root",
                root.toString(),
                "history",
                history.toString(),
                "problem",
                "",
                "choices",
                List.of(),
                "arguments",
                List.of()));
        JobFolder.latestIn(history)
                .ifPresent(latest -> answer.put("latest", latest.path().toString()));
        try {
            answer.putAll(
                    switch (kind) {
                        case SUITE -> plan(root, job);
                        case INVESTIGATION -> scenarios(root);
                    });
        } catch (UserError e) {
            // The notebook still shows the results that it has.
            answer.put("problem", String.valueOf(e.getMessage()));
        }
        return answer;
    }

    /// The runs that the Suite screen lists, and the options that make `run` plan the same.
    private Map<String, Object> plan(Path root, Job job) {
        SuiteSettings settings = SuiteSettings.of(root);
        UiConfig config =
                Files.exists(settings.uiConfiguration()) ? UiConfig.read(settings.uiConfiguration()) : UiConfig.blank();
        var request = new Suites.Request(
                root,
                settings.suite(),
                settings.factory(),
                config.profile().orElse(settings.profile()),
                config.document().has("targets") ? config.targets() : settings.targets(),
                config.document().has("comparisons") ? config.comparisons() : settings.policies(),
                settings.controller(),
                settings.builtin());
        var arguments = new ArrayList<>(List.of(
                "--suite=" + request.suite(),
                "--factory=" + request.factory(),
                "--profile=" + request.profile().key()));
        request.targets().forEach(target -> arguments.add("--candidate=" + CanonicalJson.write(target.toJson())));
        request.policies().forEach(policy -> arguments.add("--comparison=" + CanonicalJson.write(policy.toJson())));
        List<Map<String, String>> runs = suites.plan(request, job).runs().stream()
                .map(run -> Map.of(
                        "id", run.id(),
                        "package", run.packageName(),
                        "workload", run.workload(),
                        "collector", run.backend(),
                        "target", run.label(),
                        "status", run.ready() ? "ready" : "unavailable: " + run.reason()))
                .toList();
        return Map.of("choices", runs, "arguments", arguments);
    }

    private static Map<String, Object> scenarios(Path root) {
        Path catalog = root.resolve(Catalog.USUAL_PATH);
        List<Map<String, String>> choices = CatalogReader.read(catalog).scenarios().stream()
                .map(scenario -> Map.of(
                        "scenario", scenario.id().label(),
                        "source",
                                catalog.resolveSibling("")
                                        .relativize(scenario.source())
                                        .toString(),
                        "collectors",
                                scenario.collectors().isEmpty()
                                        ? "default"
                                        : scenario.collectors().stream()
                                                .map(Json::key)
                                                .collect(Collectors.joining(", ")),
                        "selection",
                                CanonicalJson.write(Json.object()
                                        .put("id", scenario.id().id())
                                        .put("implementation", scenario.id().implementation()))))
                .toList();
        return Map.of("choices", choices, "arguments", List.of("--catalog=" + catalog));
    }

    @Override
    public int runJob(Path root, Path folder, Cancellation cancellation, IntSupplier work) {
        JudgementStore.ignoreHistoryIfItHolds(root, folder);
        Optional<JobLock> session = JobLock.inherited();
        Supplier<Integer> recorded = () -> {
            int exitCode = work.getAsInt();
            new JobFolder(folder).noteEnd(exitCode);
            if (cancellation.isRequested() && exitCode == ERROR) {
                session.ifPresent(lock ->
                        lock.leaveNote("A cancelled measurement did not end cleanly. Its log is in " + folder + "."));
            }
            return exitCode;
        };
        return session.map(lock -> lock.holding(recorded)).orElseGet(recorded);
    }

    @Override
    public Map<String, Object> results(Path folder) {
        return JobResults.of(new JobFolder(folder));
    }

    @Override
    public Path save(Path folder, Path parent) {
        return new JobFolder(folder).copyInto(parent);
    }
}
