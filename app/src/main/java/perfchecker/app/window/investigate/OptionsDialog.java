package perfchecker.app.window.investigate;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.scene.control.TextField;
import perfchecker.app.window.ui.Form;
import perfchecker.app.window.ui.Overlay;
import perfchecker.app.window.ui.TypedNumbers;
import perfchecker.core.diagnosis.Analyzer;
import perfchecker.core.investigation.Investigation;

/// Edits the [RunOptions].
final class OptionsDialog {
    private static final String ADVISOR = "Let the advisor choose each experiment; it is sent the advice so far";

    private OptionsDialog() {}

    static void open(Overlay overlay, ObjectProperty<RunOptions> options) {
        RunOptions now = options.get();
        var form = new Form(overlay);
        TextField baseline = form.text(
                "Put first what is new since", Objects.toString(now.baseline(), ""), "A branch, tag or commit");
        Supplier<List<String>> tools = form.ticks(
                "Tools (none: inference, latency and the installed packages)",
                keys(List.of(Analyzer.values())),
                keys(now.analyzers()));
        IntSupplier samples = number(form, "Samples", now.samples(), 1_000_000);
        IntSupplier threads = number(form, "Threads", now.threads(), 1024);
        IntSupplier timeout =
                number(form, "Seconds for each tool", now.timeout().toSeconds(), 3600);
        IntSupplier experiments =
                number(form, "Experiments of an investigation", now.budget().experiments(), 100);
        IntSupplier seconds =
                number(form, "Seconds of an investigation", now.budget().time().toSeconds(), 86_400);
        Supplier<List<String>> advisor =
                form.ticks("Advisor", List.of(ADVISOR), now.advisorChooses() ? List.of(ADVISOR) : List.of());
        form.open(
                "Options",
                () -> options.set(new RunOptions(
                        samples.getAsInt(),
                        threads.getAsInt(),
                        Duration.ofSeconds(timeout.getAsInt()),
                        tools.get().stream().map(Analyzer::named).toList(),
                        baseline.getText().isBlank() ? null : baseline.getText().strip(),
                        new Investigation.Budget(experiments.getAsInt(), Duration.ofSeconds(seconds.getAsInt())),
                        !advisor.get().isEmpty())),
                null);
    }

    private static IntSupplier number(Form form, String name, long value, int most) {
        TextField field = form.text(name, Long.toString(value), "");
        return () -> TypedNumbers.whole(name, field.getText(), 1, most);
    }

    private static List<String> keys(List<Analyzer> analyzers) {
        return analyzers.stream().map(Analyzer::key).toList();
    }
}
