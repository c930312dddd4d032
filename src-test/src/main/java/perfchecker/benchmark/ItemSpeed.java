package perfchecker.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.TreeTableView;
import javafx.stage.Window;
import perfchecker.app.Wiring;
import perfchecker.app.window.Windows;
import perfchecker.app.window.state.WindowState;
import perfchecker.app.window.ui.Background;
import perfchecker.app.window.workspace.Services;
import perfchecker.core.AtomicFiles;
import perfchecker.core.UserError;
import perfchecker.core.json.Json;
import perfchecker.core.judge.MeasureOptions;
import perfchecker.core.paired.Robust;
import perfchecker.core.settings.FolderSettings;
import perfchecker.core.settings.Settings;
import perfchecker.core.settings.SettingsFile;
import perfchecker.core.settings.UserFolders;

/// `./benchmark --items`: listing 2,000 test items in 500 files, by the command and again in an open window.
record ItemSpeed(Workshop workshop) {
    private static final int FILES = 500;
    private static final int ITEMS_PER_FILE = 4;
    private static final int REPEATS = 9;
    private static final Duration PATIENCE = Duration.ofMinutes(2);
    private static final Duration POLL = Duration.ofMillis(2);
    private static final Duration BETWEEN_EDITS = Duration.ofSeconds(1);

    void print() throws IOException {
        Path root = workshop.repository("items", false, List.of(generated()));
        // The first listing precompiles the worker.
        listByCommand(root);
        double[] listings =
                DoubleStream.generate(() -> listByCommand(root)).limit(REPEATS).toArray();
        double[] edits = editInWindow(root);
        System.out.println("| 2,000 items in 500 files | Median | Slowest | Target |\n|---|--:|--:|--:|");
        row("`testitems --list`", listings, "2 s");
        row("From saving a file to its new item in the window", edits, "0.3 s");
    }

    private static void row(String title, double[] seconds, String target) {
        System.out.printf(
                Locale.ROOT,
                "| %s | %.2f s | %.2f s | %s |%n",
                title,
                Robust.median(seconds),
                DoubleStream.of(seconds).max().orElseThrow(),
                target);
    }

    private static SamplePackage generated() {
        var files = new HashMap<String, String>();
        files.put("Project.toml", "name = \"Many\"\nuuid = \"7b0e6f0a-3c1d-4e55-9a57-1f2d8c6b4a10\"\n");
        files.put("src/Many.jl", "module Many\nend\n");
        IntStream.range(0, FILES).forEach(file -> files.put(path(file), items(file, ITEMS_PER_FILE)));
        return new SamplePackage("Many", files);
    }

    private static String path(int file) {
        return "test/part" + file / 25 + "/file" + file + ".jl";
    }

    private static String items(int file, int count) {
        return IntStream.range(0, count)
                .mapToObj(item -> """
                        @testitem "sorts %1$d.%2$d" tags=[:group%2$d] begin
                            values = [mod(i * %1$d, 97) for i in 1:100]
                            sorted = sort(values; rev = true)
                            @testset "position $i" for i in 2:length(sorted)
                                @test sorted[i - 1] >= sorted[i]
                            end
                            @test sum(sorted) == sum(values)
                        end
                        """.formatted(file, item))
                .collect(Collectors.joining("\n"));
    }

    private double listByCommand(Path root) {
        String launcher = workshop.checkout().resolve("perfchecker").toString();
        Workshop.Timed listing =
                workshop.succeed(List.of(launcher, "testitems", "--list", "--root=" + root), workshop.home());
        int listed = Json.parse(listing.finished().stdout().getBytes(UTF_8), "The listing")
                .path("items")
                .size();
        if (listed != FILES * ITEMS_PER_FILE) {
            throw new UserError("The command listed " + listed + " items.");
        }
        return listing.seconds();
    }

    /// The real window, with software rendering and without a display.
    private double[] editInWindow(Path root) {
        System.setProperty("glass.platform", "headless");
        System.setProperty("prism.order", "sw");
        Platform.startup(() -> {});
        UserFolders folders = UserFolders.under(workshop.folder().resolve("home"));
        // A folder that is trusted opens without the set-up.
        var trusted = Map.of(root, new FolderSettings(true, MeasureOptions.DEFAULTS));
        new SettingsFile(folders).update(_ -> new Settings(null, Settings.DEFAULTS.cacheLimitBytes(), trusted));
        try (var background = new Background()) {
            var services = new Services(Wiring.useCases(folders), background, new WindowState(folders));
            Platform.runLater(() -> new Windows(services, () -> {}).start(root, null, null));
            await(ItemSpeed::openTests);
            await(() -> shows(FILES * ITEMS_PER_FILE));
            double[] seconds = IntStream.range(0, REPEATS)
                    .mapToDouble(file -> addItem(root, file))
                    .toArray();
            await(() -> {
                Window.getWindows().getFirst().hide();
                return true;
            });
            return seconds;
        } finally {
            Platform.exit();
        }
    }

    private static double addItem(Path root, int file) {
        LockSupport.parkNanos(BETWEEN_EDITS.toNanos());
        long start = System.nanoTime();
        AtomicFiles.writeString(root.resolve(path(file)), items(file, ITEMS_PER_FILE + 1));
        await(() -> shows(FILES * ITEMS_PER_FILE + file + 1));
        return (System.nanoTime() - start) / 1e9;
    }

    private static boolean openTests() {
        if (!Window.getWindows().isEmpty() && scene().lookup("#go-tests") instanceof Button tests) {
            tests.fire();
            return true;
        }
        return false;
    }

    /// Once they are there, it paints them.
    private static boolean shows(int items) {
        return scene().lookup(".split-pane #test-items") instanceof TreeTableView<?> tree
                && tree.getExpandedItemCount() == FILES + items
                && scene().snapshot(null).getWidth() > 0;
    }

    private static Scene scene() {
        return Window.getWindows().getFirst().getScene();
    }

    private static void await(BooleanSupplier onFxThread) {
        long start = System.nanoTime();
        while (!CompletableFuture.supplyAsync(onFxThread::getAsBoolean, Platform::runLater)
                .join()) {
            if (System.nanoTime() - start > PATIENCE.toNanos()) {
                throw new UserError("The window did not show the items.");
            }
            LockSupport.parkNanos(POLL.toNanos());
        }
    }
}
