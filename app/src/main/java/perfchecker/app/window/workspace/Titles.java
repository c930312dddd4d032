package perfchecker.app.window.workspace;

import java.util.Objects;
import perfchecker.core.judge.JudgeRequest;
import perfchecker.core.judge.Judgement;
import perfchecker.core.measure.JuliaRuntime;

/// Names comparisons by their two sides.
public final class Titles {
    private Titles() {}

    public static String of(Judgement judgement) {
        return sides(judgement.baseline().label(), judgement.candidate().label());
    }

    public static String of(JudgeRequest request) {
        JuliaRuntime other = request.options().baselineJulia();
        if (other != null) {
            return sides("Julia " + other.version(), "the Julia in use");
        }
        if (!request.implementations().isEmpty()) {
            return sides(
                    request.implementations().getFirst(),
                    request.implementations().getLast());
        }
        return sides(
                Objects.requireNonNullElse(request.baseline(), "previous revision"),
                Objects.requireNonNullElse(request.candidate(), "work tree"));
    }

    /// Cuts a full hash short.
    public static String revision(String label) {
        return label.matches("[0-9a-f]{40}") ? label.substring(0, 8) : label;
    }

    private static String sides(String baseline, String candidate) {
        return revision(baseline) + " → " + revision(candidate);
    }
}
