package perfchecker.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import javafx.scene.control.TreeTableView;
import perfchecker.app.window.workspace.Place;
import perfchecker.core.AtomicFiles;
import perfchecker.core.UserError;
import perfchecker.core.json.Json;
import perfchecker.core.paired.Robust;
import perfchecker.core.settings.UserFolders;

/// `./benchmark --items`: listing 2,000 test items in 500 files, by the command and again in an open window.
record ItemSpeed(Workshop workshop) {
    private static final int FILES = 500;
    private static final int ITEMS_PER_FILE = 4;
    private static final int REPEATS = 9;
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
        var window = new ProbedWindow(UserFolders.under(workshop.folder().resolve("home")), POLL);
        window.trust(root);
        window.open(root, Place.TESTS, null);
        awaitItems(window, FILES * ITEMS_PER_FILE);
        return IntStream.range(0, REPEATS)
                .mapToDouble(file -> addItem(window, root, file))
                .toArray();
    }

    private static double addItem(ProbedWindow window, Path root, int file) {
        LockSupport.parkNanos(BETWEEN_EDITS.toNanos());
        long start = System.nanoTime();
        AtomicFiles.writeString(root.resolve(path(file)), items(file, ITEMS_PER_FILE + 1));
        awaitItems(window, FILES * ITEMS_PER_FILE + file + 1);
        return (System.nanoTime() - start) / 1e9;
    }

    /// Once they are there, it paints them.
    private static void awaitItems(ProbedWindow window, int items) {
        window.await(
                "the items",
                scene -> scene.lookup(".split-pane #test-items") instanceof TreeTableView<?> tree
                        && tree.getExpandedItemCount() == FILES + items
                        && scene.snapshot(null).getWidth() > 0);
    }
}
