package perfchecker.benchmark;

import java.awt.AWTException;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import perfchecker.core.UserError;
import perfchecker.core.paired.Robust;
import perfchecker.julia.process.Child;

/// Times a packaged app from outside, on Linux with a display, and prints a Markdown table.
final class PackagedSpeed {
    private static final int REPEATS = 7;
    private static final Duration TIME_TO_SETTLE = Duration.ofSeconds(6);
    private static final Duration IDLE_TIME = Duration.ofSeconds(30);

    private final Workshop workshop;
    private final PackagedApp app;
    private final String command;

    PackagedSpeed(Workshop workshop, PackagedApp app) {
        this.workshop = workshop;
        this.app = app;
        command = app.command();
    }

    void print() throws IOException, InterruptedException, AWTException {
        var withoutDisplay = new HashMap<>(workshop.home());
        withoutDisplay.put("DISPLAY", "");
        workshop.succeed(List.of(command, "demo"), withoutDisplay);
        Path demo = workshop.folder().resolve("home/cache/demo/TextStats");
        System.out.println("| Measure | Measured |\n|---|---|");
        printCommands(demo);
        printStart("The menu entry, to the drawn welcome screen", List.of(command, "open"));
        printStart("The same from the launcher in the archive", List.of(app.launcher()));
        printStart("Start to a folder's last results", List.of(command, "open", demo.toString(), "--view=results"));
        printIdle(demo);
        List.of("screens", "timing", "runs").forEach(part -> System.out.print(app.probe(WindowProbe.class, part)));
    }

    private void printCommands(Path demo) throws IOException {
        Path bundles;
        try (Stream<Path> found = Files.find(demo.resolve("perf/results"), 3, (path, _) -> path.endsWith("bundles"))) {
            bundles = found.findFirst().orElseThrow();
        }
        Path bundle = bundles.resolve("baseline");
        var commands = new LinkedHashMap<String, List<String>>();
        commands.put(
                "julia -e 'using Pkg'",
                List.of(workshop.julia().executable().toString(), "--startup-file=no", "-e", "using Pkg"));
        commands.put("verify", List.of(command, "verify", "--bundle=" + bundle));
        commands.put(
                "check",
                List.of(
                        command,
                        "check",
                        "--baseline=" + bundle,
                        "--candidate=" + bundle,
                        "--limit=julia.wall.time=0.05"));
        commands.forEach((name, words) -> {
            double[] seconds = DoubleStream.generate(
                            () -> workshop.succeed(words, workshop.home()).seconds())
                    .limit(REPEATS)
                    .toArray();
            row("`" + name + "`", "%.2f s", Robust.median(seconds));
        });
    }

    /// A start is over when a line of pixels across the screen looks as it does once the app has settled.
    private void printStart(String name, List<String> words) throws AWTException, InterruptedException {
        var robot = new Robot();
        Dimension screen = Toolkit.getDefaultToolkit().getScreenSize();
        Supplier<int[]> line = () -> robot.createScreenCapture(new Rectangle(screen.width / 2, 0, 1, screen.height))
                .getRGB(0, 0, 1, screen.height, null, 0, 1);
        int[] settled;
        try (var _ = start(words)) {
            Thread.sleep(TIME_TO_SETTLE);
            settled = line.get();
        }
        double[] seconds = new double[REPEATS];
        for (int repeat = 0; repeat < REPEATS; repeat++) {
            Thread.sleep(Duration.ofSeconds(1));
            long started = System.nanoTime();
            try (Child child = start(words)) {
                while (!Arrays.equals(line.get(), settled)) {
                    if (child.waitFor(Duration.ofMillis(15))
                            || System.nanoTime() - started > TIME_TO_SETTLE.toNanos()) {
                        throw new UserError("The window did not come to look as it did the first time.");
                    }
                }
                seconds[repeat] = (System.nanoTime() - started) / 1e9;
            }
        }
        row(name, "%.2f s", Robust.median(seconds));
    }

    private void printIdle(Path demo) throws InterruptedException, IOException {
        try (Child child = start(List.of(command, "open", demo.toString(), "--view=results"))) {
            ProcessHandle process = ProcessHandle.of(child.pid()).orElseThrow();
            Thread.sleep(TIME_TO_SETTLE);
            double share = busyShare(process, IDLE_TIME);
            row(
                    "Idle, a folder open",
                    "%.2f%% of a core, %d MB, %d child processes",
                    share,
                    WindowProbe.residentMegabytes(process),
                    process.descendants().count());
        }
    }

    private static double busyShare(ProcessHandle process, Duration time) throws InterruptedException {
        Duration before = process.info().totalCpuDuration().orElseThrow();
        Thread.sleep(time);
        return 100.0
                * process.info().totalCpuDuration().orElseThrow().minus(before).toMillis()
                / time.toMillis();
    }

    private Child start(List<String> words) {
        return workshop.supervisor().start(words, workshop.folder(), workshop.home());
    }

    @SuppressWarnings("AnnotateFormatMethod") // Error Prone's annotations are not on the class path.
    private static void row(String name, String format, Object... values) {
        System.out.println("| " + name + " | " + String.format(Locale.ROOT, format, values) + " |");
    }
}
