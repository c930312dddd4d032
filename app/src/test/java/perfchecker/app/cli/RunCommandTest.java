package perfchecker.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.app.cli.InMemoryWorkbench.Printed;
import perfchecker.core.AtomicFiles;
import perfchecker.core.Job;
import perfchecker.core.Sha256;
import perfchecker.core.UserError;
import perfchecker.core.bundle.Bundle;
import perfchecker.core.bundle.BundleReader;
import perfchecker.core.cases.Collector;
import perfchecker.core.cases.Scenario;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import perfchecker.core.measure.Correctness;
import perfchecker.core.measure.EnvironmentProvenance;
import perfchecker.core.measure.Measurement;
import perfchecker.core.measure.Samples;
import perfchecker.core.measure.Status;
import perfchecker.core.usecase.ScenarioRunner;
import tools.jackson.databind.JsonNode;

class RunCommandTest {
    private static final Samples SAMPLES =
            new Samples(new double[] {3000, 1000}, new double[] {0, 0}, new double[] {64, 96}, new double[] {1, 2});

    private final List<String> attempts = new ArrayList<>();
    private BiFunction<Scenario, Job, Status> outcome = (_, _) -> Status.COMPLETE;
    private InMemoryWorkbench workbench;
    private Path root;

    @BeforeEach
    void setUp(@TempDir Path folder) throws IOException {
        root = Examples.newPackage(folder);
        Files.writeString(root.resolve("cases.jl"), "# cases");
        Files.writeString(root.resolve("scenarios.toml"), """
                schema_version = "perfchecker-scenario-catalog/1"
                [[scenarios]]
                id = "sort"
                source = "cases.jl"
                collectors = ["benchmark", "chairmark"]
                parameters = {n = 1000, scale = 1.0, limit = inf}
                [[scenarios]]
                id = "sum"
                source = "cases.jl"
                """);
        workbench = new InMemoryWorkbench(root);
        workbench.runner = this::measure;
    }

    private ScenarioRunner.Result measure(Scenario scenario, Collector named, ScenarioRunner.Options options, Job job) {
        attempts.add(scenario.id().id() + " " + named);
        Status status = outcome.apply(scenario, job);
        boolean complete = status == Status.COMPLETE;
        var measurement = new Measurement(
                scenario.id(),
                status,
                complete ? Correctness.PASSED : Correctness.NOT_CHECKED,
                complete ? "" : "It stopped.",
                Objects.requireNonNullElse(named, Collector.TIMER),
                "1.6.0",
                1,
                complete ? SAMPLES : Samples.NONE);
        var environment =
                new EnvironmentProvenance(options.project(), "ab", null, "Manifest.toml", null, List.of(), List.of());
        return new ScenarioRunner.Result(measurement, Examples.JULIA, environment, Duration.ofSeconds(1), null, null);
    }

    private Printed run(String... options) {
        return workbench.run(Stream.concat(Stream.of("run", "--catalog=scenarios.toml"), Stream.of(options))
                .toArray(String[]::new));
    }

    private JsonNode savedRuns() {
        return Json.read(root.resolve("out/run.json")).path("runs");
    }

    private Bundle savedBundle(int run) {
        return new BundleReader(root.resolve("out")
                        .resolve(savedRuns().path(run).path("run_id").stringValue()))
                .read();
    }

    @Test
    void savesABundleForEachScenarioAndCollector() {
        Printed printed = run("--reports=out");

        assertThat(printed.exitCode()).isZero();
        assertThat(attempts).containsExactly("sort BENCHMARK", "sort CHAIRMARK", "sum null");
        assertThat(Json.parse(printed.out().getBytes(UTF_8), "stdout").path("runs"))
                .isEqualTo(savedRuns());
        assertThat(CanonicalJson.write(savedRuns().path(0).path("summaries").path(2)))
                .isEqualTo("""
                {"display_truncated":false,"display_values":[3.0e-6,1.0e-6],"maximum":3.0e-6,"median":2.0e-6,\
                "metric":"julia.wall.time","minimum":1.0e-6,"samples":2,"unit":"s"}""");
        assertThat(root.resolve("out/run.md"))
                .content()
                .contains("| `sum` | timer | complete | passed | 2.00 µs | 80 B | 1.5 |");

        String context = """
                {"collector":"benchmark","collector_version":"1.6.0","factory":"make_case","fixtures":[],\
                "measurement":"operation-and-synchronization;fresh-state;evals=1/v1",\
                "parameters":{"limit":"Infinity","n":1000,"scale":1.0},"repeatable":false,"source_sha256":"%s"}""".formatted(Sha256.of("# cases"));
        assertThat(savedBundle(0).observations().getFirst().field("measurement_definition"))
                .isEqualTo("julia.wall.time/shared-benchmark/" + Sha256.of(context));
    }

    @Test
    void aFailedAttemptGetsABundleAndTheRestGoOn() {
        outcome = (scenario, _) -> scenario.id().id().equals("sort") ? Status.TIMEOUT : Status.COMPLETE;

        Printed printed = run("--reports=out", "--collector=timer");

        assertThat(printed.exitCode()).isEqualTo(1);
        assertThat(printed.err()).contains("sort (timer, timeout): It stopped.");
        assertThat(savedBundle(0).diagnostics().getFirst().path("rule_id").stringValue())
                .isEqualTo("scenario.timeout");
        assertThat(savedBundle(0).definitions()).hasSize(3);
        assertThat(savedBundle(1).passed()).isTrue();
    }

    @Test
    void aSourceThatChangesMeanwhileMakesTheRunInvalidButKeepsItsSamples() {
        outcome = (scenario, _) -> {
            AtomicFiles.writeString(scenario.source(), "# edited");
            return Status.COMPLETE;
        };

        assertThat(run("--reports=out").err()).contains("sort (benchmark, invalid)", "changed while it ran");
        assertThat(savedBundle(0).observations()).hasSize(3);
    }

    @Test
    void anEarlierRunIsNoticedFirstAndReplacedOnlyByANewOne() throws IOException {
        run("--reports=out");
        Files.writeString(root.resolve("out/notes.txt"), "mine");
        attempts.clear();

        assertThat(run("--reports=out").err()).contains("already holds a run", "--force");
        assertThat(attempts).isEmpty();

        outcome = (_, _) -> {
            throw new UserError("There is no Julia.");
        };
        assertThat(run("--reports=out", "--force").exitCode()).isEqualTo(2);
        assertThat(savedBundle(2).passed()).isTrue();

        outcome = (_, _) -> Status.COMPLETE;
        assertThat(run("--reports=out", "--force", "--collector=timer").exitCode())
                .isZero();
        assertThat(root.resolve("out").toFile().list())
                .hasSize(5)
                .contains("notes.txt", savedBundle(1).runId());
    }

    @Test
    void aCancelKeepsWhatWasMeasured() {
        outcome = (_, job) -> {
            job.cancellation().request();
            return Status.COMPLETE;
        };

        assertThat(run("--reports=out").exitCode()).isEqualTo(130);
        assertThat(savedRuns()).hasSize(1);
    }

    @Test
    void aSelectionPicksAndOrders() throws IOException {
        Path selection = root.resolve("selection.json");
        Files.writeString(selection, "[{\"id\": \"sum\", \"implementation\": \"default\"}, {\"id\": \"sort\"}]");
        run("--selection=selection.json", "--collector=timer");
        assertThat(attempts).containsExactly("sum TIMER", "sort TIMER");

        Files.writeString(selection, "[{\"id\": \"sum\"}, {\"id\": \"sum\"}]");
        assertThat(run("--selection=selection.json").err()).contains("selects sum twice");
        Files.writeString(selection, "[{\"id\": \"other\"}]");
        assertThat(run("--selection=selection.json").err()).contains("selects other", "does not declare");
        Files.writeString(selection, "[]");
        assertThat(run("--selection=selection.json").exitCode()).isEqualTo(1);
    }
}
