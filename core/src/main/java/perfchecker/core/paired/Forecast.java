package perfchecker.core.paired;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import perfchecker.core.Progress;
import perfchecker.core.judge.Row;

/// Guesses the time that a [Tournament] has left, from the pairs that it still wants and what pairs have cost.
final class Forecast {
    /// What confirming a suspect takes when every pair agrees.
    private static final int USUAL_CONFIRMATION_PAIRS = 8;

    /// A pair's start-up costs about as much as compiling this many cases.
    private static final double START_UP_IN_CASES = 2;

    private double millisPerCase = Double.NaN;
    private double fraction;
    private int confirmationPairsRun;

    void record(Stage stage, int cases, Duration took) {
        millisPerCase = took.toMillis() / (cases + START_UP_IN_CASES);
        confirmationPairsRun += stage == Stage.CONFIRMATION ? 1 : 0;
    }

    Progress progress(
            String activity, List<CaseTrial> trials, List<Row> rows, Duration elapsed, @Nullable Duration budget) {
        if (Double.isNaN(millisPerCase)) {
            return new Progress.Measuring(activity, 0, null, rows);
        }
        long left = Math.round(millisPerCase * casesLeft(trials));
        if (budget != null) {
            left = Math.min(left, Math.max(0, budget.minus(elapsed).toMillis()));
        }
        // A new suspect adds work, but a bar that runs backwards only confuses.
        fraction = Math.max(fraction, (double) elapsed.toMillis() / Math.max(1, elapsed.toMillis() + left));
        return new Progress.Measuring(activity, fraction, Duration.ofMillis(left), rows);
    }

    private double casesLeft(List<CaseTrial> trials) {
        int[] screening = trials.stream()
                .mapToInt(trial -> trial.pairsWanted(Stage.SCREENING))
                .toArray();
        long suspects = trials.stream().filter(Forecast::isSuspect).count();
        long confirmation = suspects == 0
                ? 0
                : Math.max(1, suspects * USUAL_CONFIRMATION_PAIRS - confirmationPairsRun % USUAL_CONFIRMATION_PAIRS);
        double startUps = confirmation + Arrays.stream(screening).max().orElse(0);
        return startUps * START_UP_IN_CASES
                + confirmation
                + Arrays.stream(screening).sum();
    }

    private static boolean isSuspect(CaseTrial trial) {
        return trial.metrics().stream().anyMatch(metric -> metric.suspicion().isPresent());
    }
}
