package perfchecker.app.window.overview;

import atlantafx.base.theme.Styles;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import perfchecker.app.window.code.FilePreview;
import perfchecker.app.window.compare.RevisionPicker;
import perfchecker.app.window.ui.Banner;
import perfchecker.app.window.ui.Dialogs;
import perfchecker.app.window.ui.Overlay;
import perfchecker.app.window.ui.Space;
import perfchecker.app.window.ui.Ui;
import perfchecker.app.window.workload.ExpressionFields;
import perfchecker.app.window.workload.ExpressionForm;
import perfchecker.app.window.workspace.Workspace;

/// Measures a typed call without any file, and can keep it as a scenario.
final class QuickMeasureCard extends VBox {
    private final Workspace workspace;
    private final Overlay overlay;
    private final ExpressionForm form = new ExpressionForm();
    private final Label status = Ui.growing(Ui.label("", Styles.TEXT_MUTED));

    QuickMeasureCard(Workspace workspace, RevisionPicker picker, Overlay overlay) {
        this.workspace = workspace;
        this.overlay = overlay;
        Button measure = Ui.button("Measure against…", Feather.ZAP, () -> picker.open(form.expression()));
        Button save = Ui.button("Save as scenario…", Feather.SAVE, this::openSaveDialog);
        BooleanBinding blocked = form.blank.or(workspace.jobs.running);
        getChildren()
                .add(Ui.card(
                        "Quick measure",
                        ExpressionFields.of(form, workspace.summary.get().name()),
                        Ui.row(Space.S, Ui.disabledWhen(blocked, measure), Ui.disabledWhen(blocked, save), status)));
    }

    private void openSaveDialog() {
        var model = new SaveScenarioViewModel(workspace, form);
        TextField name = Ui.textField("scenario-name", model.name, "");
        var preview = new BorderPane();
        model.plan.subscribe(() -> preview.setCenter(FilePreview.of(workspace.root(), model.plan)));
        BooleanBinding unplanned = Bindings.isEmpty(model.plan);
        preview.setTop(Ui.shownWhen(unplanned.and(model.problem.isEmpty()), Ui.muted("Preparing the files…")));
        ScrollPane files = Ui.styled(Ui.scrolling(preview), "preview");
        Button cancel = Ui.button("Cancel", overlay::dismiss);
        Button write = Ui.disabledWhen(unplanned, Ui.styled(new Button("Write these files"), Styles.ACCENT));
        VBox body = Ui.column(Space.M, Ui.field("Name", name), Banner.forProblem(model.problem), files);
        VBox dialog = Ui.styled(Dialogs.frame("Save as scenario", body, cancel, write), "wide");
        write.setOnAction(_ -> model.write(report -> {
            status.setText(report);
            overlay.close(dialog);
        }));
        overlay.open(dialog, name, () -> {});
    }
}
