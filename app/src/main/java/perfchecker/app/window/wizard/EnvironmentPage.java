package perfchecker.app.window.wizard;

import atlantafx.base.theme.Styles;
import java.util.Arrays;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import perfchecker.app.window.code.CodeView;
import perfchecker.app.window.ui.Dialogs;
import perfchecker.app.window.ui.Overlay;
import perfchecker.app.window.ui.PathField;
import perfchecker.app.window.ui.Space;
import perfchecker.app.window.ui.Ui;

/// Chooses where the workloads' packages come from.
final class EnvironmentPage {
    private static final String GUIDE = """
            # In the package's folder, start Julia with:  julia --project=perf
            import Pkg

            # Add what your workloads use. The package itself need not be added.
            Pkg.add("BenchmarkTools")   # for the collector "benchmark"
            Pkg.add("Chairmarks")       # for the collector "chairmark"
            """;

    private EnvironmentPage() {}

    static Node of(WizardViewModel model, Overlay overlay) {
        var group = new ToggleGroup();
        HBox packages = Ui.row(Space.XL);
        model.optionalPackages.forEach((collector, ticked) ->
                packages.getChildren().add(Ui.checkBox(collector.juliaPackage().orElseThrow(), ticked)));
        boolean hasProject = model.workspace.summary.get().perfProject() != null;
        String plain =
                "Installs nothing. The built-in timer measures, and packages that your projects already list are found.";
        String create = (hasProject
                        ? "Adds the ticked packages to perf/Project.toml"
                        : "Writes perf/Project.toml with the ticked packages")
                + " and installs them, after asking before any download.";
        Node project = PathField.forFolder(
                "project", "Julia project", model.existingProject, "The folder that holds its Project.toml");
        return Ui.page(
                Ui.label("Environment", "display"),
                Ui.muted(
                        "Where the packages that your workloads use come from. Your global environment is never changed."),
                option(model, group, WizardViewModel.Environment.JUST_JULIA, "Just Julia", Ui.muted(plain)),
                option(
                        model,
                        group,
                        WizardViewModel.Environment.CREATE,
                        "Create an environment",
                        Ui.muted(create),
                        packages),
                option(
                        model,
                        group,
                        WizardViewModel.Environment.EXISTING,
                        "Use an existing one",
                        Ui.muted("Takes the packages from a Julia project of yours, which is only read."),
                        project),
                Ui.button("Set-up guide", Feather.BOOK_OPEN, () -> showGuide(overlay)));
    }

    private static Node option(
            WizardViewModel model,
            ToggleGroup group,
            WizardViewModel.Environment value,
            String title,
            Label help,
            Node... controls) {
        RadioButton radio = Ui.styled(new RadioButton(title), Styles.TEXT_BOLD);
        radio.setToggleGroup(group);
        radio.setSelected(model.environment.get() == value);
        radio.setAccessibleHelp(help.getText());
        VBox body = Ui.styled(Ui.column(Space.M, help), "option-body");
        Arrays.stream(controls)
                .forEach(control -> body.getChildren()
                        .add(Ui.disabledWhen(radio.selectedProperty().not(), control)));
        VBox card = Ui.styled(Ui.column(Space.S, radio, body), "panel");
        card.setOnMouseClicked(_ -> radio.setSelected(true));
        radio.selectedProperty().subscribe(selected -> {
            card.pseudoClassStateChanged(PseudoClass.getPseudoClass("chosen"), selected);
            if (selected) {
                model.environment.set(value);
            }
        });
        return card;
    }

    private static void showGuide(Overlay overlay) {
        VBox body = Ui.column(
                Space.M,
                Ui.paragraph("To make the environment yourself, run this in Julia:"),
                Ui.styled(CodeView.source(GUIDE, "Set-up commands").fitted(8), "framed"),
                Ui.paragraph(
                        "Then choose Just Julia: perf/Project.toml is found by itself. Commit it, so that others measure with the same packages."));
        Button close = Ui.button("Close", overlay::dismiss);
        VBox dialog = Ui.styled(Dialogs.frame("Set-up guide", body, close), "wide");

        overlay.open(dialog, close, () -> {});
    }
}
