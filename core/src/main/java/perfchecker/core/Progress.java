package perfchecker.core;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import perfchecker.core.bisect.Bisection;
import perfchecker.core.judge.Row;
import perfchecker.core.suite.SuiteEvent;

/// Where a job stands.
public sealed interface Progress {
    /// A short phrase for a status line.
    String activity();

    /// Work of unknown length.
    record Preparing(String activity) implements Progress {}

    /// Work in steps.
    ///
    /// @param fraction from 0 to 1
    /// @param timeLeft an estimate, once there is one
    /// @param rows the verdict table so far; an `undecided` row carries its provisional ratio
    record Measuring(
            String activity, double fraction, @Nullable Duration timeLeft, List<Row> rows) implements Progress {}

    /// A step of a suite.
    record Stepping(SuiteEvent event) implements Progress {
        @Override
        public String activity() {
            return event.activity();
        }
    }

    /// A search through history, with all that is known so far.
    record Bisecting(String activity, Bisection bisection) implements Progress {}
}
