package perfchecker.app.window.wizard;

import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import perfchecker.app.window.ui.PathField;
import perfchecker.app.window.ui.Space;
import perfchecker.app.window.ui.Tone;
import perfchecker.app.window.ui.Ui;
import perfchecker.app.window.ui.Wording;
import perfchecker.app.window.verdict.Verdicts;
import perfchecker.core.usecase.InspectPackage.Summary;

/// Shows the Julia that was found, or how to get one.
final class JuliaPage {
    private JuliaPage() {}

    static Node of(WizardViewModel model) {
        Summary summary = model.workspace.summary.get();
        var status = new BorderPane();
        Runnable update = () -> status.setCenter(status(model));
        model.busy.subscribe(_ -> update.run());
        model.julia.subscribe(_ -> update.run());
        HBox path = PathField.forFile("julia", "Julia executable", model.juliaPath, "Leave empty to search again");
        path.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER && event.getTarget() instanceof TextField) {
                model.findJulia();
            }
        });
        Button check = Ui.disabledWhen(model.busy, Ui.button("Check", Feather.REFRESH_CW, model::findJulia));
        return Ui.page(
                Ui.label("Julia and your package", "display"),
                Ui.muted("The workbench needs only Julia. None of the package's code has run."),
                Ui.styled(
                        Verdicts.headline(
                                Tone.GOOD, summary.name() + " " + summary.version(), Wording.path(summary.root())),
                        "panel"),
                Ui.styled(status, "panel"),
                Ui.field("Or give the path of a Julia executable", Ui.row(Space.S, Ui.growing(path), check)));
    }

    private static Node status(WizardViewModel model) {
        if (model.busy.get()) {
            return Verdicts.headline(
                    Tone.NEUTRAL, "Looking for Julia…", "In your settings, on the PATH and in the usual folders");
        }
        return model.julia
                .get()
                .map(julia ->
                        Verdicts.headline(Tone.GOOD, "Julia " + julia.version(), Wording.path(julia.executable())))
                .orElseGet(
                        () -> Verdicts.headline(
                                Tone.CAUTION,
                                "No Julia was found",
                                "Install Julia 1.10 or later from julialang.org/install and press Check, or give its path below."));
    }
}
