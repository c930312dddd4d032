package perfchecker.benchmark;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import perfchecker.app.window.workspace.Place;
import perfchecker.core.UserError;
import perfchecker.core.judge.JudgeRequest;
import perfchecker.core.settings.UserFolders;

/// Runs inside a package's own Java, on the display. For each feature it prints the seconds from the press to the
/// result, and the longest stall in milliseconds.
public final class FeatureProbe {
    private static final Duration TIME_TO_SETTLE = Duration.ofMillis(1500);

    private final ProbedWindow window = new ProbedWindow(UserFolders.current(), Duration.ofMillis(20));
    private final Path root;

    private FeatureProbe(Path root) {
        this.root = root;
    }

    /// Takes the package's folder.
    public static void main(String[] arguments) throws InterruptedException {
        try {
            new FeatureProbe(Path.of(arguments[0])).print();
            System.exit(0);
        } catch (RuntimeException e) {
            System.err.println(e);
            System.exit(2);
        }
    }

    private void print() throws InterruptedException {
        window.trust(root);
        window.open(root, Place.OVERVIEW, null);
        window.await("the overview", scene -> shows(scene, "#compare"));
        Thread.sleep(TIME_TO_SETTLE);
        window.watchForStalls();
        for (Feature feature : Feature.ALL) {
            double seconds = time(feature);
            Thread.sleep(TIME_TO_SETTLE);
            System.out.println(seconds + " " + window.takeLongestStall());
        }
    }

    private double time(Feature feature) throws InterruptedException {
        long start = System.nanoTime();
        if (feature.presses().isEmpty()) {
            window.open(root, null, new JudgeRequest(root, Feature.BASELINE, List.of(), null));
            window.await("the job", FeatureProbe::busy);
        }
        for (String text : feature.presses()) {
            Thread.sleep(TIME_TO_SETTLE);
            start = System.nanoTime();
            window.press(text);
        }
        window.await(feature.result(), scene -> !busy(scene) && succeeded(scene) && shows(scene, feature.result()));
        return (System.nanoTime() - start) / 1e9;
    }

    private static boolean busy(Scene scene) {
        return scene.getRoot().lookup(".jobs-bar").lookup(".progress-bar").isVisible();
    }

    private static boolean succeeded(Scene scene) {
        String problems = ProbedWindow.shown(scene, ".window-problem .tone-bad .label")
                .map(label -> ((Label) label).getText())
                .collect(Collectors.joining(" "));
        if (!problems.isBlank()) {
            throw new UserError(problems);
        }
        return true;
    }

    private static boolean shows(Scene scene, String selector) {
        return ProbedWindow.shown(scene, selector).findAny().isPresent();
    }
}
