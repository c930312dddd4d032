package perfchecker.app.window.compare;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.kordamp.ikonli.feather.Feather;
import perfchecker.app.window.ui.Choice;
import perfchecker.app.window.ui.Overlay;
import perfchecker.app.window.ui.SearchDialog;
import perfchecker.app.window.ui.Ui;
import perfchecker.app.window.ui.Wording;
import perfchecker.app.window.workspace.Workspace;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.core.usecase.Runtimes;

/// A searchable list of the other Julias on this machine. A juliaup channel or a path can be typed.
final class JuliaPicker {
    private final Workspace workspace;
    private final Overlay overlay;
    private final Consumer<JuliaRuntime> choose;

    JuliaPicker(Workspace workspace, Overlay overlay, Consumer<JuliaRuntime> choose) {
        this.workspace = workspace;
        this.overlay = overlay;
        this.choose = choose;
    }

    /// The entry of another list that opens this one.
    Choice entry() {
        return new Choice(
                Feather.CPU,
                "Another Julia…",
                "The same code under another Julia version",
                "runtime",
                () -> workspace.load(runtimes()::others, this::open));
    }

    private Runtimes runtimes() {
        return workspace.useCases().instruments().runtimes();
    }

    private void open(List<JuliaRuntime> found) {
        List<Choice> known = found.stream()
                .map(julia -> new Choice(
                        Feather.CPU,
                        "Julia " + julia.version(),
                        Wording.path(julia.executable()),
                        "installed",
                        () -> choose.accept(julia)))
                .toList();
        var dialog = new SearchDialog(
                overlay,
                "Compare the Julia in use with",
                "Search, or type a juliaup channel or a path",
                query -> withTyped(Choice.matching(known, query), query.strip()));
        dialog.getChildren()
                .add(Ui.muted((found.isEmpty() ? "No other Julia was found. Type the path of one. " : "")
                        + "The one that you choose is the baseline."));
        dialog.open();
    }

    private List<Choice> withTyped(List<Choice> matches, String typed) {
        if (typed.isEmpty()) {
            return matches;
        }
        Path root = workspace.root();
        Runnable select = () -> workspace.load(() -> runtimes().select(typed, root), choose);
        // A path may lead into the package's folder, and finding out what it is runs it.
        var asTyped = new Choice(
                Feather.EDIT_3,
                typed,
                "Use this juliaup channel or path",
                "as typed",
                () -> workspace.whenTrusted(select, () -> {}));
        return Stream.concat(matches.stream(), Stream.of(asTyped)).toList();
    }
}
