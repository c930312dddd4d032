package perfchecker.app.window.overview;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.SimpleStringProperty;
import javafx.collections.FXCollections;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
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
import perfchecker.core.usecase.SetUpPackage.FileChange;

/// Measures a typed call without any file, and can keep it as a scenario.
final class QuickMeasureCard extends VBox {
    private final OverviewViewModel model;
    private final Workspace workspace;
    private final Overlay overlay;

    QuickMeasureCard(OverviewViewModel model, RevisionPicker picker, Overlay overlay) {
        this.model = model;
        this.workspace = model.workspace;
        this.overlay = overlay;
        ExpressionForm form = model.quick;
        Button measure = Ui.button("Measure against…", Feather.ZAP, () -> picker.open(form.expression()));
        Button save = Ui.button("Save as scenario…", Feather.SAVE, this::askForName);
        Label status = Ui.growing(Ui.label("", Styles.TEXT_MUTED));
        status.textProperty().bind(model.quickStatus);
        BooleanBinding blocked = form.blank.or(workspace.jobs.running);
        getChildren()
                .add(Ui.card(
                        "Quick measure",
                        ExpressionFields.of(form, workspace.summary.get().name()),
                        Ui.row(Space.S, Ui.disabledWhen(blocked, measure), Ui.disabledWhen(blocked, save), status)));
    }

    private void askForName() {
        var problem = new SimpleStringProperty("");
        var planned = FXCollections.<FileChange>observableArrayList();
        TextField name = Ui.textField("scenario-name", model.quick.name, "");
        var preview = new BorderPane();
        planned.subscribe(() -> preview.setCenter(FilePreview.of(workspace.root(), planned)));
        ScrollPane files = Ui.styled(Ui.scrolling(preview), "preview");
        Button cancel = Ui.button("Cancel", () -> {});
        Button write =
                Ui.disabledWhen(Bindings.isEmpty(planned), Ui.button("Write these files", () -> {}, Styles.ACCENT));
        VBox body = Ui.column(Space.M, Ui.field("Name", name), Banner.forProblem(problem), files);
        VBox dialog = Ui.styled(Dialogs.frame("Save as scenario", body, cancel, write), "wide");
        Subscription planning = model.quick.name.subscribe(_ -> {
            planned.clear();
            model.planScenario(
                    changes -> {
                        problem.set("");
                        planned.setAll(changes);
                    },
                    problem::set);
        });
        Runnable leave = () -> {
            planning.unsubscribe();
            overlay.close(dialog);
        };
        cancel.setOnAction(_ -> leave.run());
        write.setOnAction(_ -> model.writeScenario(List.copyOf(planned), leave, problem::set));
        overlay.open(dialog, name, leave);
    }
}
