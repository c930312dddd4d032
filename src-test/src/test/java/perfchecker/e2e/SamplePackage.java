package perfchecker.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import perfchecker.app.Main;
import perfchecker.core.AtomicFiles;
import perfchecker.core.Sha256;
import perfchecker.core.cases.Catalog;
import perfchecker.core.measure.Metric;
import perfchecker.core.suite.Suite;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/// A tiny Julia package in a real Git repository, and the product pointed at it.
final class SamplePackage {
    /// Shared by all tests, so that the worker is precompiled once.
    static final Path HOME = Path.of("target", "workbench-home").toAbsolutePath();

    static final String PROJECT = """
            name = "Sample"
            uuid = "0c1f6a52-5d3e-4b7a-8f19-3a6e2d7c4b90"
            version = "0.1.0"
            """;

    /// Takes the given microseconds on any machine under any load, which makes ratios known in advance.
    private static final String SPIN =
            "spin(micros) = (stop = time_ns() + 1000micros; while time_ns() < stop end; 1)\n";

    final Path top;
    final Path root;

    /// How a command ended.
    record Run(int exitCode, String out, String err) {
        JsonNode json() {
            return JsonMapper.shared().readTree(out);
        }

        JsonNode row(String id, Metric metric) {
            return json().path("cases")
                    .valueStream()
                    .filter(row -> row.path("id").stringValue().equals(id)
                            && row.path("metric").stringValue().equals(metric.key()))
                    .findFirst()
                    .orElseThrow(() -> new AssertionError("No row " + id + " in " + this));
        }

        JsonNode time(String id) {
            return row(id, Metric.TIME);
        }

        String verdict(String id) {
            return time(id).path("verdict").stringValue();
        }

        String notes(String id) {
            return time(id).path("notes").toString();
        }

        Set<String> ids() {
            return json().path("cases")
                    .valueStream()
                    .map(row -> row.path("id").stringValue())
                    .collect(Collectors.toSet());
        }
    }

    SamplePackage(Path top) {
        this(top, "");
    }

    SamplePackage(Path top, String folder) {
        this.top = top;
        this.root = top.resolve(folder);
        write("Project.toml", PROJECT);
        git("init", "--initial-branch=trunk");
    }

    /// The Julia project with real collector packages; the test is skipped without it.
    static String realPackages() {
        String project = System.getenv("PERFCHECKER_TEST_PROJECT");
        assumeTrue(project != null, "PERFCHECKER_TEST_PROJECT names no project with BenchmarkTools and Chairmarks");
        return "--project=" + project;
    }

    SamplePackage write(String file, String text) {
        AtomicFiles.writeString(root.resolve(file), text);
        return this;
    }

    SamplePackage source(String definitions) {
        return write("src/Sample.jl", "module Sample\n" + SPIN + definitions + "\nend\n");
    }

    /// Declares, for each name, a scenario that calls the package's function of that name and expects 1.
    SamplePackage scenarios(String... names) {
        write("perf/cases.jl", """
                using Sample
                function make_case(p)
                    f = getfield(Sample, Symbol(p["function"]))
                    return (prepare = () -> [1], operation = _ -> f(), verify = (_, result) -> result == 1)
                end
                """);
        return catalog(Arrays.stream(names)
                .map(name -> entry(name, "parameters = {function = \"" + name + "\"}"))
                .toArray(String[]::new));
    }

    /// Writes a suite of the given declarations, in which `feature(:id)` takes three samples of `perf/id.jl`.
    SamplePackage features(String declarations, Map<String, String> workloads) {
        workloads.forEach((id, text) -> write("perf/" + id + ".jl", text));
        return write("perf/runner/Project.toml", "").write(Suite.USUAL_PATH, """
                using PerfChecker
                feature(id; given...) = FeatureSpec(id; entrypoint = joinpath(@__DIR__, "$id.jl"), options = Dict(:samples => 3), given...)
                package = PackageSuite("Sample"; source = dirname(@__DIR__), environment = joinpath(@__DIR__, "runner"), features = [%s])
                suite = SoftwareSuite(:sample, [package])
                """.formatted(declarations));
    }

    /// Starts a command, terminates it once a file appears, and returns its exit code.
    int cancelOnce(Path sign, String... arguments) throws IOException, InterruptedException {
        Process process = command(arguments)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        while (!Files.exists(sign) && process.isAlive()) {
            Thread.sleep(50);
        }
        process.destroy();
        return process.waitFor();
    }

    static String entry(String id, String keys) {
        return "[[scenarios]]\nid = \"" + id + "\"\n" + (keys.contains("source =") ? "" : "source = \"cases.jl\"\n")
                + keys + "\n";
    }

    SamplePackage catalog(String... entries) {
        return write(
                Catalog.USUAL_PATH,
                "schema_version = \"perfchecker-scenario-catalog/1\"\nroot = \"..\"\n" + String.join("", entries));
    }

    /// Commits everything and returns the hash.
    String commit(String message) {
        git("add", "--all");
        git("commit", "--allow-empty", "--message", message);
        return git("rev-parse", "HEAD");
    }

    String git(String... arguments) {
        var command = new ArrayList<>(List.of(
                "git",
                "-c",
                "user.name=Test",
                "-c",
                "user.email=test@example.invalid",
                "-c",
                "commit.gpgsign=false",
                "-c",
                "gc.auto=0"));
        command.addAll(List.of(arguments));
        Run run = finish(new ProcessBuilder(command).directory(top.toFile()));
        assertThat(run.exitCode).as(run.err).isZero();
        return run.out.strip();
    }

    /// The real command line, in a process of its own that starts in the package's folder.
    ProcessBuilder command(String... arguments) {
        var command = new ArrayList<>(List.of(
                ProcessHandle.current().info().command().orElseThrow(),
                "--enable-native-access=ALL-UNNAMED",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(List.of(arguments));
        var builder = new ProcessBuilder(command).directory(root.toFile());
        builder.environment()
                .putAll(Map.of(
                        "PERFCHECKER_HOME",
                        HOME.toString(),
                        "JULIA_DEPOT_PATH",
                        HOME.resolve("user-depot") + File.pathSeparator,
                        "JULIA_PKG_OFFLINE",
                        "true",
                        "JULIA_PKG_SERVER",
                        ""));
        builder.environment().keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY"));
        return builder;
    }

    Run run(String... arguments) {
        return runWith(Map.of(), arguments);
    }

    Run runWith(Map<String, String> variables, String... arguments) {
        ProcessBuilder command = command(arguments);
        command.environment().putAll(variables);
        Run run = finish(command);
        assertThat(run.out + run.err).doesNotContain("\tat perfchecker.", "Exception in thread");
        return run;
    }

    Run judge(String... arguments) {
        return run(Stream.concat(Stream.of("judge", "--json"), Stream.of(arguments))
                .toArray(String[]::new));
    }

    private static Run finish(ProcessBuilder builder) {
        try {
            Process process = builder.start();
            CompletableFuture<String> err =
                    CompletableFuture.supplyAsync(() -> text(process.errorReader(StandardCharsets.UTF_8)));
            String out = text(process.inputReader(StandardCharsets.UTF_8));
            return new Run(process.waitFor(), out, err.join());
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    private static String text(BufferedReader reader) {
        return reader.lines().collect(Collectors.joining("\n"));
    }

    /// The digest of every file, those of Git included, except the saved results.
    Map<Path, String> digests() throws IOException {
        try (Stream<Path> files = Files.walk(top)) {
            return files.filter(file -> Files.isRegularFile(file) && !file.startsWith(root.resolve("perf/results")))
                    .collect(Collectors.toMap(file -> file, Sha256::of));
        }
    }
}
