package perfchecker.app.cli;

import java.io.PrintWriter;
import java.time.Duration;
import perfchecker.core.Progress;
import perfchecker.core.report.Phrases;
import perfchecker.core.suite.SuiteEvent;

/// The progress bar on the last line of a terminal. Elsewhere it shows nothing.
///
/// It has no timer and redraws seldom, because a busy terminal takes processor time from what is measured.
final class StatusLine {
    private static final int BAR_WIDTH = 20;
    private static final long REDRAW_NANOS = Duration.ofMillis(200).toNanos();
    private static final String ERASE_TO_END = "\u001B[K";

    private final PrintWriter err;
    private final Terminal terminal;
    private String shown = "";
    private long nextRedraw = System.nanoTime();
    private boolean cancelling;

    StatusLine(PrintWriter err, Terminal terminal) {
        this.err = err;
        this.terminal = terminal;
    }

    synchronized void show(Progress progress) {
        if (!terminal.showsProgress() || cancelling) {
            return;
        }
        long now = System.nanoTime();
        if (!(progress instanceof Progress.Measuring)) {
            draw(describe(progress));
            nextRedraw = now;
        } else if (now - nextRedraw >= 0) {
            draw(describe(progress));
            nextRedraw = now + REDRAW_NANOS;
        }
    }

    synchronized void showCancelling() {
        cancelling = true;
        draw("Cancelling");
    }

    synchronized void clear() {
        draw("");
    }

    /// Prints a line that stays, with the bar below it.
    synchronized void printAbove(String line) {
        String status = shown;
        clear();
        err.print(Phrases.oneLine(line) + "\n");
        draw(status);
        err.flush();
    }

    /// Replaces the bar with a question, and leaves the cursor after it.
    synchronized void prompt(String question) {
        clear();
        err.print(question);
        err.flush();
    }

    private void draw(String status) {
        // A line that wraps could not be overwritten.
        String line = TextWidth.cut(Phrases.oneLine(status), terminal.columns() - 1);
        if (terminal.showsProgress() && !line.equals(shown)) {
            shown = line;
            err.print("\r" + line + ERASE_TO_END);
            err.flush();
        }
    }

    private static String describe(Progress progress) {
        return switch (progress) {
            case Progress.Preparing(String activity) -> activity;
            case Progress.Measuring(String activity, double fraction, var timeLeft, var _) ->
                bar(fraction) + (timeLeft == null ? "" : ", " + Phrases.duration(timeLeft) + " left") + "  " + activity;
            case Progress.Stepping(SuiteEvent event) -> bar(event.fraction()) + "  " + event.activity();
            case Progress.Bisecting(String activity, var bisection) ->
                bisection.probes().size() + " tried, " + bisection.suspects().size() + " in question  " + activity;
        };
    }

    private static String bar(double fraction) {
        int percent = Math.clamp(Math.round(fraction * 100), 0, 100);
        int filled = percent * BAR_WIDTH / 100;
        return "█".repeat(filled) + "░".repeat(BAR_WIDTH - filled) + " " + percent + "%";
    }
}
