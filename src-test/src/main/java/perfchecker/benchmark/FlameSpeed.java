package perfchecker.benchmark;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.scene.Scene;
import perfchecker.charts.FlameGraph;
import perfchecker.core.AtomicFiles;
import perfchecker.core.compare.Distribution;
import perfchecker.core.compare.Statistic;
import perfchecker.core.plot.Span;
import perfchecker.core.profile.Flames;
import perfchecker.core.profile.ProfileFiles;
import perfchecker.core.profile.StackOptions;
import perfchecker.core.report.Units;

/// `./benchmark --flames`: opening a large profile and moving in it, with software rendering and without a display.
public final class FlameSpeed {
    private static final int DEPTH = 40;
    private static final int FUNCTIONS = 5000;
    private static final int STEPS = 200;

    private FlameSpeed() {}

    /// Writes profiles of distinct stacks that share their callers as real ones do, and prints a Markdown table.
    static void print(Path folder) {
        System.setProperty("glass.platform", "headless");
        System.setProperty("prism.order", "sw");
        Platform.startup(() -> {});
        System.out.println("| Stacks | Open | Zoom, p95 | Hover, p95 | Search, p95 |\n|--:|--:|--:|--:|--:|");
        for (int stacks : List.of(100_000, 1_000_000)) {
            Path file = generate(folder, stacks);
            System.out.println(CompletableFuture.supplyAsync(() -> measure(file), Platform::runLater)
                    .join());
        }
        Platform.exit();
    }

    private static Path generate(Path folder, int stacks) {
        Path file = folder.resolve("stacks-" + stacks + ".speedscope.json");
        var random = new Random(stacks);
        int[] path = random.ints(DEPTH, 0, FUNCTIONS).toArray();
        AtomicFiles.write(file, out -> {
            String frames = IntStream.range(0, FUNCTIONS)
                    .mapToObj(id -> "{\"name\":\"function_%d\",\"file\":\"src/file_%d.jl\"}".formatted(id, id % 50))
                    .collect(Collectors.joining(","));
            out.write("{\"$schema\":\"https://www.speedscope.app/file-format-schema.json\",\"shared\":{\"frames\":["
                    + frames + "]},");
            out.write(
                    "\"profiles\":[{\"type\":\"sampled\",\"name\":\"Generated\",\"unit\":\"none\",\"startValue\":0,\"endValue\":"
                            + stacks + ",\"samples\":[");
            for (int stack = 0; stack < stacks; stack++) {
                int changed = Math.min(DEPTH, 2 + (int) (4 * random.nextExponential()));
                IntStream.range(DEPTH - changed, DEPTH).forEach(level -> path[level] = random.nextInt(FUNCTIONS));
                out.write((stack == 0 ? "" : ",") + Arrays.toString(path).replace(" ", ""));
            }
            out.write("],\"weights\":[" + "1,".repeat(stacks - 1) + "1]}]}");
        });
        return file;
    }

    /// Each figure includes painting the result.
    private static String measure(Path file) {
        long start = System.nanoTime();
        var flames = new Flames(new StackOptions(false, false, false, "")
                .apply(ProfileFiles.read(file).getFirst().stacks()));
        var graph = new FlameGraph(flames, node -> flames.frame(node).label());
        var scene = new Scene(graph, 1200, 800);
        var image = scene.snapshot(null);
        double open = (System.nanoTime() - start) / 1e9;
        var random = new Random(1);
        ToDoubleFunction<Runnable> slowStep = step -> Distribution.ofSamples(DoubleStream.generate(() -> {
                            long before = System.nanoTime();
                            step.run();
                            scene.snapshot(image);
                            return (System.nanoTime() - before) / 1e6;
                        })
                        .limit(STEPS)
                        .toArray())
                .get(Statistic.P95);
        double whole = flames.whole().high();
        double zoom = slowStep.applyAsDouble(() -> {
            double low = whole * random.nextDouble();
            graph.show(new Span(low, low + whole * Math.pow(10, -4 * random.nextDouble())));
        });
        graph.show(flames.whole());
        double hover =
                slowStep.applyAsDouble(() -> graph.pointAt(1200 * random.nextDouble(), 700 * random.nextDouble()));
        double search = slowStep.applyAsDouble(() -> {
            String text = "_" + random.nextInt(100);
            graph.setMatches(flames.stacks().marks(frame -> frame.mentions(text)));
        });
        return String.format(
                Locale.ROOT,
                "| %s | %.2f s | %.1f ms | %.1f ms | %.1f ms |",
                Units.count(flames.stacks().size()),
                open,
                zoom,
                hover,
                search);
    }
}
