package perfchecker.app.usecase.suite;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perfchecker.core.AtomicFiles;
import perfchecker.core.FileProblems;
import perfchecker.core.Job;
import perfchecker.core.UserError;
import perfchecker.core.compare.VersionComparison;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import perfchecker.core.store.SavedRuns;
import perfchecker.core.store.SuiteReportFolder;
import perfchecker.core.suite.Plan;
import perfchecker.core.suite.UiConfig;
import perfchecker.core.usecase.Suites;
import tools.jackson.databind.JsonNode;

/// A suite's commands, put to a workspace's own PerfChecker.jl. The answers are read from the files that it writes.
record Delegation(Suites suites, Suites.Controller controller, Suites.Request request, Job job) {
    Plan plan() {
        job.announce("Planning with " + controller.describe());
        return withScratchFile(output -> {
            start("plan", Stream.of("--output=" + output));
            return Plan.read(Json.read(output))
                    .orElseThrow(
                            () -> new UserError("What PerfChecker.jl wrote is not a suite plan of a known version."));
        });
    }

    Suites.Ending preflight(@Nullable List<String> runIds, Path output) {
        int code = withSelection(runIds, "preflight", Stream.of("--output=" + output, "--progress=jsonl"));
        return new Suites.Ending(code == 0, "", null, remarks(blockages(output)));
    }

    Suites.Ending run(Suites.Execution execution, SuiteReportFolder folder) {
        if (execution.collector() != null || execution.timeout() != null) {
            throw new UserError(
                    "PerfChecker.jl has no --collector or --timeout for a suite. Leave them out, or add --engine=builtin.");
        }
        folder.removeReports();
        int code = withSelection(
                execution.runIds(),
                "run",
                Stream.of(
                        "--reports=" + execution.reports(),
                        "--preflight=" + execution.preflight(),
                        "--progress=jsonl"));
        Optional<JsonNode> result = folder.result();
        if (result.isEmpty()) {
            Stream<String> causes = blockages(execution.reports().resolve(SuiteReportFolder.COMPATIBILITY));
            return new Suites.Ending(
                    false, "", null, remarks(Stream.concat(Stream.of("PerfChecker.jl measured nothing."), causes)));
        }
        Path bundle = folder.latestBundle();
        var versions = new VersionComparison(SavedRuns.read(bundle), execution.limits());
        boolean withinLimits = execution.limits().fractions().isEmpty() || versions.passed();
        boolean measured = !versions.bundle().groups().isEmpty();
        Stream<String> failures = result.get()
                .path("runs")
                .valueStream()
                .filter(run -> !List.of("pass", "unavailable").contains(Json.text(run, "status")))
                .map(run -> Json.text(run, "feature") + "[" + Json.text(run, "version") + "]: "
                        + Json.text(run, "message"));
        return new Suites.Ending(
                code == 0 && withinLimits && measured,
                Json.text(result.get(), "verdict"),
                bundle,
                remarks(Stream.concat(failures, versions.objections().stream())));
    }

    private List<String> remarks(Stream<String> problems) {
        return Stream.concat(Stream.of("The engine was " + controller.describe() + "."), problems)
                .toList();
    }

    private static Stream<String> blockages(Path compatibility) {
        return Stream.of(compatibility)
                .filter(Files::exists)
                .flatMap(file -> Json.read(file).path("diagnostics").valueStream())
                .filter(finding -> finding.path("blocking").booleanValue(false))
                .map(finding -> Json.text(finding, "message"))
                .distinct();
    }

    /// A file holds the selection, since thousands of options would not fit on a command line.
    private int withSelection(@Nullable List<String> runIds, String command, Stream<String> options) {
        if (runIds == null) {
            return start(command, options);
        }
        return withScratchFile(config -> {
            AtomicFiles.writeString(config, UiConfig.selecting(runIds).text());
            return start(command, Stream.concat(options, Stream.of("--config=" + config)));
        });
    }

    private int start(String command, Stream<String> options) {
        var arguments = new ArrayList<>(List.of(
                command,
                "--suite=" + request.suite(),
                "--factory=" + request.factory(),
                "--profile=" + request.profile().key()));
        request.targets().forEach(target -> arguments.add("--candidate=" + CanonicalJson.write(target.toJson())));
        request.policies().forEach(policy -> arguments.add("--comparison=" + CanonicalJson.write(policy.toJson())));
        options.forEach(arguments::add);
        return suites.delegate(controller, request.root(), arguments, job.log(), job);
    }

    private static <T> T withScratchFile(Function<Path, T> work) {
        try {
            Path file = Files.createTempFile("perfchecker-", ".json");
            try {
                return work.apply(file);
            } finally {
                Files.deleteIfExists(file);
            }
        } catch (IOException e) {
            throw FileProblems.error("Cannot write a temporary file", e);
        }
    }
}
