package perfchecker.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.StringJoiner;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import javafx.application.Platform;
import perfchecker.app.Wiring;
import perfchecker.app.window.Windows;
import perfchecker.app.window.state.WindowState;
import perfchecker.app.window.ui.Background;
import perfchecker.app.window.workspace.Place;
import perfchecker.app.window.workspace.Services;
import perfchecker.core.json.Json;
import perfchecker.core.judge.JudgeRequest;
import perfchecker.core.settings.UserFolders;
import perfchecker.core.usecase.UseCases;

/// Runs inside a package's own Java, on the display: how long the FX thread stalls on each screen, and what
/// repeated comparisons cost in processor time and memory. It prints rows of a Markdown table.
public final class WindowProbe {
    private static final Duration TIME_ON_A_SCREEN = Duration.ofSeconds(3);
    private static final int RUNS = 50;
    private static final int WARM_RUNS = 10;

    private final AtomicLong longestStall = new AtomicLong();
    private final UseCases useCases = Wiring.useCases(UserFolders.current());
    private final JudgeRequest demo = useCases.demo().create();
    private final Windows windows;

    private WindowProbe() {
        var services = new Services(useCases, new Background(), new WindowState(UserFolders.current()));
        windows = CompletableFuture.supplyAsync(() -> new Windows(services, () -> {}), Platform::runLater)
                .join();
    }

    /// Takes `screens` or `runs`.
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Platform.startup(() -> {});
        var probe = new WindowProbe();
        probe.show(Place.OVERVIEW);
        Thread.ofPlatform().daemon().start(probe::watchForStalls);
        if (arguments[0].equals("screens")) {
            probe.visitScreens();
        } else {
            probe.repeatComparisons();
        }
        System.exit(0);
    }

    private void watchForStalls() {
        while (true) {
            long asked = System.nanoTime();
            CompletableFuture.runAsync(() -> {}, Platform::runLater).join();
            longestStall.accumulateAndGet(System.nanoTime() - asked, Math::max);
            LockSupport.parkNanos(Duration.ofMillis(5).toNanos());
        }
    }

    private void show(Place place) throws InterruptedException {
        Platform.runLater(() -> windows.start(demo.root(), place, null));
        Thread.sleep(TIME_ON_A_SCREEN);
    }

    private void visitScreens() throws InterruptedException {
        for (String visit : List.of("first", "second")) {
            var stalls = new StringJoiner(", ");
            for (Place place : EnumSet.complementOf(EnumSet.of(Place.WIZARD))) {
                longestStall.set(0);
                show(place);
                stalls.add(Json.key(place) + " " + longestStall.get() / 1_000_000);
            }
            System.out.println("| Longest stall on the " + visit + " visit, ms | " + stalls + " |");
        }
    }

    private void repeatComparisons() throws IOException, InterruptedException {
        for (int run = 1; run <= RUNS; run++) {
            int before = useCases.history().list(demo.root()).size();
            Platform.runLater(() -> windows.start(demo.root(), null, demo));
            while (useCases.history().list(demo.root()).size() == before) {
                Thread.sleep(Duration.ofSeconds(1));
            }
            Thread.sleep(Duration.ofSeconds(1));
            if (run % WARM_RUNS == 0) {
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
