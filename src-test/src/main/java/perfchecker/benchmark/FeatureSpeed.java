package perfchecker.benchmark;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/// `./benchmark --packaged --features`: each feature on one Julia package, by its command and in the window.
record FeatureSpeed(Workshop workshop, PackagedApp app, Path root) {
    void print() {
        List<Double> first = Feature.ALL.stream().map(this::runCommand).toList();
        List<Double> again = Feature.ALL.stream().map(this::runCommand).toList();
        List<String> inWindow =
                app.probe(FeatureProbe.class, root.toString()).lines().toList();

        System.out.println("| Command | First | Again | In the window | Longest stall |\n|---|--:|--:|--:|--:|");
        for (int row = 0; row < Feature.ALL.size(); row++) {
            String[] window = inWindow.get(row).split(" ", -1);
            System.out.printf(
                    Locale.ROOT,
                    "| `%s` | %.1f s | %.1f s | %.1f s | %s ms |%n",
                    Feature.ALL.get(row).command(),
                    first.get(row),
                    again.get(row),
                    Double.parseDouble(window[0]),
                    window[1]);
        }
    }

    private double runCommand(Feature feature) {
        Stream<String> inPackage = Stream.of("env", "--chdir=" + root, app.command());
        return workshop.conclude(
                        Stream.concat(inPackage, feature.words().stream()).toList())
                .seconds();
    }
}
