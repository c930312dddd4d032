package perfchecker.app.window.workspace;

import java.util.List;
import org.jspecify.annotations.Nullable;
import perfchecker.core.cases.Expression;
import perfchecker.core.measure.JuliaRuntime;

/// What to compare the work tree on. The parts are those of a [JudgeRequest].
public record Subject(
        @Nullable String baseline,
        @Nullable Expression expression,
        List<String> implementations,
        @Nullable JuliaRuntime baselineJulia) {
    public Subject(@Nullable String baseline, @Nullable Expression expression, List<String> implementations) {
        this(baseline, expression, implementations, null);
    }

    public static Subject against(@Nullable String baseline) {
        return new Subject(baseline, null, List.of());
    }
}
