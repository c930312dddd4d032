package perfchecker.app.window.results;

import perfchecker.app.window.workspace.Comparisons;
import perfchecker.core.judge.SavedJudgement;

/// What Results shows.
sealed interface Shown {
    record Nothing() implements Shown {}

    record Live(Comparisons.Running running) implements Shown {}

    record Saved(SavedJudgement saved) implements Shown {}
}
