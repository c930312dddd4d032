package perfchecker.benchmark;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import perfchecker.app.window.workspace.Place;
import perfchecker.core.cases.Expression;
import perfchecker.core.json.Json;
import perfchecker.core.judge.JudgeRequest;
import perfchecker.core.settings.UserFolders;
import perfchecker.core.store.JudgementStore;
import perfchecker.core.usecase.UseCases;

/// Runs inside a package's own Java, on the display: how long the FX thread stalls on each screen, and what
/// repeated comparisons cost in processor time and memory. It prints rows of a Markdown table.
public final class WindowProbe {
    private static final Duration TIME_ON_A_SCREEN = Duration.ofSeconds(3);
    private static final int RUNS = 50;
    private static final int RUNS_A_ROW = 10;
    private static final int TIMED_RUNS = 5;

    private final ProbedWindow window = new ProbedWindow(UserFolders.current(), Duration.ofMillis(5));
    private final UseCases useCases = window.useCases;
    private final JudgeRequest demo = useCases.demo().create();

    private WindowProbe() {}

    /// Takes `screens`, `timing` or `runs`.
    public static void main(String[] arguments) throws IOException, InterruptedException {
        var probe = new WindowProbe();
        probe.show(Place.OVERVIEW);
        switch (arguments[0]) {
            case "screens" -> probe.visitScreens();
            case "timing" -> probe.measureDisturbance();
            default -> probe.repeatComparisons();
        }
        System.exit(0);
    }

    private void show(Place place) throws InterruptedException {
        window.open(demo.root(), place, null);
        Thread.sleep(TIME_ON_A_SCREEN);
    }

    private void visitScreens() throws InterruptedException {
        window.watchForStalls();
        for (String visit : List.of("first", "second")) {
            var stalls = new StringJoiner(", ");
            for (Place place : EnumSet.complementOf(EnumSet.of(Place.WIZARD))) {
                show(place);
                stalls.add(Json.key(place) + " " + window.takeLongestStall());
            }
            System.out.println("| Longest stall on the " + visit + " visit, ms | " + stalls + " |");
        }
    }

    /// Waits on the file system, so that waiting costs this process nothing.
    private void compare(JudgeRequest request) throws IOException, InterruptedException {
        try (WatchService changes = FileSystems.getDefault().newWatchService()) {
            demo.root().resolve(JudgementStore.HISTORY_PATH).register(changes, StandardWatchEventKinds.ENTRY_CREATE);
            int before = useCases.history().list(demo.root()).size();
            window.open(demo.root(), null, request);
            while (useCases.history().list(demo.root()).size() == before) {
                WatchKey key = changes.take();
                key.pollEvents();
                key.reset();
                Thread.sleep(Duration.ofMillis(700));
            }
        }
    }

    /// The measured call itself reads this process's processor clock, before and after its work.
    private void measureDisturbance() throws IOException, InterruptedException {
        Path log = Files.createTempFile("perfchecker-", ".log");
        String code = """
                clock, before, after = Ref{Cint}(), Ref((0, 0)), Ref((0, 0))
                ccall(:clock_getcpuclockid, Cint, (Cint, Ptr{Cint}), %d, clock)
                ccall(:clock_gettime, Cint, (Cint, Ptr{Cvoid}), clock[], before)
                work = @timed sum(sin, 1:200_000)
                ccall(:clock_gettime, Cint, (Cint, Ptr{Cvoid}), clock[], after)
                used = sum((after[] .- before[]) .* (10^9, 1))
                open(log -> println(log, used, " ", round(Int, 1e9work.time), " ", work.value), "%s", "a")
                """.formatted(ProcessHandle.current().pid(), log);
        var request = new JudgeRequest(demo.root(), demo.baseline(), List.of(), new Expression("", code));
        for (int run = 0; run < TIMED_RUNS; run++) {
            compare(request);
        }
        List<String[]> calls = Files.readAllLines(log).stream()
                .map(line -> line.split(" ", -1))
                .toList();
        Files.delete(log);
        double used =
                calls.stream().mapToDouble(call -> Long.parseLong(call[0])).sum();
        double elapsed =
                calls.stream().mapToDouble(call -> Long.parseLong(call[1])).sum();
        System.out.printf(
                Locale.ROOT,
                "| The app while a worker is timed | %.1f%% of a core, over %d calls |%n",
                100 * used / elapsed,
                calls.size());
    }

    private void repeatComparisons() throws IOException, InterruptedException {
        var oneCase = new JudgeRequest(demo.root(), demo.baseline(), List.of("wrap_lines"), null);
        for (int run = 1; run <= RUNS; run++) {
            compare(oneCase);
            if (run % RUNS_A_ROW == 0) {
                System.gc();
                long heap = Runtime.getRuntime().totalMemory()
                        - Runtime.getRuntime().freeMemory();
                System.out.printf(
                        "| After %d comparisons | %d MB resident, %d MB of live objects |%n",
                        run, residentMegabytes(ProcessHandle.current()), heap / 1_000_000);
            }
        }
    }

    static long residentMegabytes(ProcessHandle process) throws IOException {
        return Files.readAllLines(Path.of("/proc", Long.toString(process.pid()), "status")).stream()
                .filter(line -> line.startsWith("VmRSS:"))
                .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")) * 1024 / 1_000_000)
                .sum();
    }
}
