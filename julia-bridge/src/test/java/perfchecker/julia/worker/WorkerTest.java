package perfchecker.julia.worker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import perfchecker.core.AtomicFiles;
import perfchecker.core.Cancellation;
import perfchecker.core.CancelledException;
import perfchecker.core.Job;
import perfchecker.core.UserError;
import perfchecker.core.cases.Case;
import perfchecker.core.cases.CaseId;
import perfchecker.core.cases.Collector;
import perfchecker.core.cases.Expression;
import perfchecker.core.cases.Workload;
import perfchecker.core.measure.Correctness;
import perfchecker.core.measure.Failure;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.core.measure.Samples;
import perfchecker.core.measure.Status;
import perfchecker.core.paired.Robust;
import perfchecker.core.settings.UserFolders;
import perfchecker.julia.process.Supervisor;
import perfchecker.julia.runtime.JuliaLocator;

/// The worker with real Julia. A subclass runs the same tests on the oldest supported version.
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class WorkerTest {
    private static final Duration TIMEOUT = Duration.ofSeconds(60);

    private final Supervisor supervisor = new Supervisor();
    private final List<String> log = new CopyOnWriteArrayList<>();
    private final Job job = new Job(new Cancellation(), _ -> {}, log::add, _ -> false);
    private Path folder;
    private Workers workers;
    private Launch launch;
    private Worker worker;
    private int files;

    /// Null for the Julia on the PATH.
    Path julia() {
        return null;
    }

    @BeforeAll
    void start(@TempDir Path temporary) throws IOException {
        folder = Files.createDirectory(temporary.toRealPath().resolve("it's \"$odd\" é"));
        UserFolders folders = UserFolders.under(temporary);
        JuliaRuntime runtime = new JuliaLocator(supervisor, folders).find(julia());
        String depots = temporary.resolve("depot") + File.pathSeparator;
        launch = new Launch(runtime, folder, folder, Map.of("JULIA_DEPOT_PATH", depots), 1, Launch.CompiledCode.IMAGE);
        workers = new Workers(supervisor, folders);
        worker = workers.start(launch, TIMEOUT, job);
    }

    @AfterAll
    void stop() {
        supervisor.close();
    }

    private Worker.Defined define(Worker target, String source, Map<String, Object> parameters) {
        Path file = Path.of("case" + ++files + ".jl");
        AtomicFiles.writeString(folder.resolve(file), source);
        var factory = new Workload.Factory(file, "make_case", parameters);
        return target.define(new Case.WarmOperation(CaseId.of("case"), factory, Collector.TIMER), "", 1, files);
    }

    private static Samples sample(Worker target, Worker.Defined defined, int samples, int evaluations) {
        return target.takeBatch(defined, new Worker.BatchPlan(samples, evaluations, 1), 1, Worker.ANY_CORE)
                .batch()
                .samples();
    }

    private Samples run(String source) {
        return sample(worker, define(worker, source, Map.of()), 3, 1);
    }

    private static Failure failureOf(Runnable action) {
        return assertThrows(WorkerFailure.class, action::run).failure();
    }

    private static String operation(String code) {
        return "make_case(p) = (prepare = () -> 1, operation = state -> begin " + code
                + " end, verify = (_, _) -> true)";
    }

    @Test
    void everyEvaluationGetsEachStepInOrderOnAStateOfItsOwn() throws IOException {
        run("""
                note(step) = open(io -> print(io, step), "steps.txt", "a")
                make_case(p) = (
                    prepare = () -> (note("p"); [1]),
                    operation = state -> (note("o"); pop!(state)),
                    synchronize = (state, result) -> note("s"),
                    verify = (state, result) -> (note("v"); result == 1 && isempty(state)),
                    cleanup = state -> note("c"),
                )
                """);

        assertThat(Files.readString(folder.resolve("steps.txt"))).isEqualTo("posvc".repeat(4));
    }

    @Test
    void onlyTheOperationAndItsSynchronizationAreMeasured() {
        Samples samples = run("""
                spin(seconds) = (stop = time() + seconds; while time() < stop end)
                make_case(p) = (
                    prepare = () -> (spin(0.2); zeros(10^5); 2.0),
                    operation = sqrt,
                    synchronize = (_, _) -> spin(0.002),
                    verify = (_, result) -> (spin(0.2); zeros(10^5); result ≈ sqrt(2)),
                )
                """);

        assertThat(Robust.median(samples.nanos())).isBetween(1.9e6, 190e6);
        assertThat(samples.bytes()).containsOnly(0);
        assertThat(samples.allocations()).containsOnly(0);
    }

    @Test
    void eachSampleHasItsOwnBytesAndCollectionTime() {
        Samples samples = run("""
                const CALLS = Ref(0)
                make_case(p) = (
                    prepare = () -> CALLS[] += 1,
                    operation = n -> (GC.gc(false); zeros(UInt8, n * 10^5)),
                    verify = (_, _) -> true,
                )
                """);

        assertThat(samples.bytes()).containsExactly(new double[] {2e5, 3e5, 4e5}, within(5e3));
        assertThat(Arrays.stream(samples.gcNanos())).allMatch(nanos -> nanos > 0);
    }

    @Test
    void parametersArriveAsData() {
        Map<String, Object> parameters = Map.of(
                "text",
                "\"$(exit(1))\\\n😀",
                "list",
                List.of(1L, 2L),
                "real",
                1e-7,
                "day",
                LocalDate.of(2020, 2, 29),
                "a.b",
                Map.of("on", true));
        Worker.Defined defined = define(worker, """
                make_case(p::Dict{String,Any}) = (
                    prepare = () -> p,
                    operation = identity,
                    verify = (_, p) -> p["text"] == "\\"\\$(exit(1))\\\\\\n😀" && p["list"] == [1, 2] &&
                        p["real"] === 1e-7 && string(p["day"]) == "2020-02-29" && p["a.b"]["on"],
                )
                """, parameters);

        assertThat(sample(worker, defined, 1, 1).count()).isOne();
    }

    @Test
    void topLevelCodeRunsInTheWorkerAsAPlainIncludeWould() {
        assertThat(run("""
                const PROCESS = getpid()
                const MEMORY = Libc.malloc(8)
                const SCRATCH = mktempdir()
                Core.eval(Main, :(from_workload() = 7))
                twice() = 1
                twice() = 2
                make_case(p) = (
                    prepare = () -> 0,
                    operation = identity,
                    verify = (_, _) -> PROCESS == getpid() && MEMORY != C_NULL && isdir(SCRATCH) &&
                        Main.from_workload() == 7 && twice() == 2,
                )
                """).count()).isEqualTo(3);
    }

    @Test
    void aWorkloadMayPrintReadAndRedirect() {
        run(operation("""
                println("{\\"stage\\": \\"forged\\"}"); ccall(:puts, Cint, (Cstring,), "from C"); Libc.flush_cstdio()
                isempty(read(stdin)) || error("input"); redirect_stdout(() -> println("hidden"), devnull)
                """));

        assertThat(run(operation("1")).count()).isEqualTo(3);
        assertThat(log).contains("{\"stage\": \"forged\"}", "from C").doesNotContain("hidden");
    }

    @Test
    void statesThatShareMemoryAreNeverPreparedAhead() {
        String source = """
                const SHARED = [3, 2, 1]
                make_case(p) = (prepare = () -> (values = %s,), operation = s -> sort!(s.values), verify = (_, r) -> issorted(r))
                """;
        Worker.Defined own = define(worker, source.formatted("[3, 2, 1]"), Map.of());

        assertThat(worker.allowsBatches(own)).isTrue();
        assertThat(sample(worker, own, 2, 100).count()).isEqualTo(2);
        assertThat(worker.allowsBatches(define(worker, source.formatted("SHARED .= 3:-1:1"), Map.of())))
                .isFalse();
    }

    @Test
    void anOracleMustReturnExactlyTrueAndCleanupStillRuns() {
        Failure failure = failureOf(() -> run("""
                make_case(p) = (prepare = () -> 1, operation = identity,
                    verify = (_, _) -> 1,
                    cleanup = _ -> touch("cleaned"))
                """));

        assertThat(failure.correctness()).isEqualTo(Correctness.FAILED);
        assertThat(failure.message()).contains("returned 1, not true", ".jl:2");
        assertThat(folder.resolve("cleaned")).exists();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            make_case(p) = (1,,)                                                          | ERROR       | .jl:1:
            other(p) = 1                                                                  | ERROR       | defines no make_case
            make_case(p) = 1                                                              | ERROR       | not a NamedTuple
            make_case(p) = (prepare = sin, verify = sin)                                  | ERROR       | no `operation`
            make_case(p) = (prepare = () -> error("no data"), operation = sin, verify = sin) | INVALID  | no data (at
            make_case(p) = (prepare = () -> -1.0, operation = x -> sqrt(x), verify = sin) | INVALID     | DomainError
            make_case(p) = (prepare = sin, operation = sin, verify = sin, availability = () -> (available = false, reason = "no GPU")) | UNAVAILABLE | no GPU
            """)
    void aBrokenScenarioNamesItsCause(String source, Status status, String cause) {
        Failure failure = failureOf(() -> run(source));

        assertThat(failure.status()).isEqualTo(status);
        assertThat(failure.message()).contains(cause);
        assertThat(worker.isAlive()).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            exit(0)                                      | 60 | ERROR   | exited with code 0
            unsafe_store!(Ptr{Int}(8), 1)                | 60 | ERROR   | segmentation fault
            line = "x"^10^6; while true; println(line) end | 60 | ERROR | flooded
            while true end                               | 4  | TIMEOUT | timed out
            """)
    void aWorkerThatEndsBadlyNamesItsCause(String code, int seconds, Status status, String cause) {
        try (Worker doomed = workers.start(launch, Duration.ofSeconds(seconds), Job.unattended())) {
            Failure failure = failureOf(() -> sample(doomed, define(doomed, operation(code), Map.of()), 1, 1));

            assertThat(failure.status()).isEqualTo(status);
            assertThat(failure.message()).contains(cause);
            assertThat(doomed.isAlive()).isFalse();
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aCancelWaitsForCleanup(boolean cleanupWorks) {
        var cancellation = new Cancellation();
        Job watching = new Job(cancellation, _ -> {}, _ -> cancellation.request(), _ -> false);
        try (Worker busy = workers.start(launch, TIMEOUT, watching)) {
            Worker.Defined defined =
                    define(busy, """
                    make_case(p) = (prepare = () -> touch("lock"), operation = _ -> (println("busy"); sleep(600)),
                        verify = (_, _) -> true, cleanup = %s)
                    """.formatted(cleanupWorks ? "rm" : "_ -> error(\"stuck\")"), Map.of());

            assertThatThrownBy(() -> sample(busy, defined, 1, 1))
                    .isInstanceOf(cleanupWorks ? CancelledException.class : UserError.class);
            assertThat(Files.exists(folder.resolve("lock"))).isEqualTo(!cleanupWorks);
        }
    }

    @Test
    void anExpressionGetsItsSetupAnewForEachEvaluation() {
        var expression =
                new Expression("using Random; x, y = [1], 2\nfor i in 1:2 end", "pop!(x) + y + $(length(zeros(1000)))");
        var operation = new Case.WarmOperation(CaseId.of("typed"), new Workload.Typed(expression), Collector.TIMER);

        Worker.Defined defined = worker.define(operation, "Base", 1, 1);

        assertThat(defined.correctness()).isEqualTo(Correctness.NOT_CHECKED);
        assertThat(sample(worker, defined, 3, 10).bytes()).containsOnly(0);
    }
}
