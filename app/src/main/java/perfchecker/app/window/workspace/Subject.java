package perfchecker.app.window.workspace;

import java.util.List;
import org.jspecify.annotations.Nullable;
import perfchecker.core.cases.Expression;
import perfchecker.core.measure.JuliaRuntime;

/// What to compare the work tree on. The parts are those of a [perfchecker.core.judge.JudgeRequest].
public record Subject(
        @Nullable String baseline,
        @Nullable Expression expression,
        List<String> implementations,
        @Nullable JuliaRuntime baselineJulia,
        boolean items,
        List<String> cases) {

    public Subject(@Nullable String baseline, @Nullable Expression expression, List<String> implementations) {
        this(baseline, expression, implementations, null, false, List.of());
    }

    public static Subject against(@Nullable String baseline) {
        return new Subject(baseline, null, List.of());
    }

    /// Test items, by their labels; all for none.
    public static Subject ofItems(List<String> labels) {
        return new Subject(null, null, List.of(), null, true, labels);
    }

    public Subject withBaseline(@Nullable String revision, @Nullable JuliaRuntime julia) {
        return new Subject(revision, expression, implementations, julia, items, cases);
    }
}
