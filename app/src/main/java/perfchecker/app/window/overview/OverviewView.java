package perfchecker.app.window.overview;

import atlantafx.base.controls.ToggleSwitch;
import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.beans.binding.BooleanBinding;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import perfchecker.app.window.compare.RevisionPicker;
import perfchecker.app.window.ui.Banner;
import perfchecker.app.window.ui.Overlay;
import perfchecker.app.window.ui.Space;
import perfchecker.app.window.ui.Tone;
import perfchecker.app.window.ui.Ui;
import perfchecker.app.window.workload.Workloads;
import perfchecker.app.window.workspace.Place;
import perfchecker.app.window.workspace.Workspace;
import perfchecker.core.usecase.InspectPackage.Summary;

/// The Overview screen.
public final class OverviewView extends BorderPane {
    private final OverviewViewModel model;
    private final Workspace workspace;
    private final VBox title = Ui.column(Space.XS);
    private final VBox status = Ui.column(Space.L);
    private final VBox implementations = Ui.column(0);
    private List<String> listedImplementations = List.of();

    public OverviewView(OverviewViewModel model, RevisionPicker picker, Overlay overlay) {
        this.model = model;
        this.workspace = model.workspace;
        Button compare = Ui.button("Compare with…", Feather.GIT_PULL_REQUEST, picker::compare, Styles.ACCENT, "big");
        compare.setId("compare");
        var watch = new ToggleSwitch("Watch for saves");
        watch.selectedProperty().bindBidirectional(workspace.comparisons.watcher.enabled);
        watch.setTooltip(new Tooltip("Repeat the last comparison whenever a source file is saved"));
        watch.setAccessibleText("Watch for saves");
        HBox header =
                Ui.row(Space.XL, Ui.growing(title), Ui.rigid(watch), Ui.disabledWhen(workspace.jobs.running, compare));
        setCenter(Ui.page(header, status, new QuickMeasureCard(workspace, picker, overlay), implementations));
        workspace.summary.subscribe(_ -> update());
        workspace.comparisons.history.subscribe(this::update);
    }

    private void update() {
        Summary summary = workspace.summary.get();
        String version = summary.version().isEmpty() ? "" : "Version " + summary.version() + " · ";
        title.getChildren()
                .setAll(
                        Ui.label(summary.name(), "display"),
                        Ui.label(version + Workloads.inWords(summary), Styles.TEXT_MUTED));
        status.getChildren().clear();
        if (summary.catalogProblem() != null) {
            Button again = Ui.button("Read again", workspace::refresh, Styles.SMALL);
            status.getChildren().add(new Banner(Tone.BAD, summary.catalogProblem(), again));
        } else if (Workloads.areAbsent(summary)) {
            Button setUp = Ui.button("Set up…", () -> workspace.place.set(Place.WIZARD), Styles.SMALL);
            String advice =
                    "This package declares no cases yet. Type a call under Quick measure, compare its test items under Tests, or set up a scenario.";
            status.getChildren().add(new Banner(Tone.INFO, advice, setUp));
        }
        Region verdict = StatusCards.lastVerdict(model.last(), workspace.comparisons::show);
        status.getChildren().add(Ui.halves(verdict, StatusCards.changes(model.changes())));
        List<String> names = model.implementations();
        if (!names.equals(listedImplementations)) {
            listedImplementations = names;
            implementations.getChildren().setAll(names.isEmpty() ? List.of() : List.of(implementationsCard(names)));
        }
    }

    private Node implementationsCard(List<String> names) {
        ComboBox<String> baseline = choice(names, 0, "Baseline implementation");
        ComboBox<String> candidate = choice(names, 1, "Candidate implementation");
        Button compare = Ui.button(
                "Compare implementations",
                Feather.COLUMNS,
                () -> model.compareImplementations(baseline.getValue(), candidate.getValue()));
        BooleanBinding same = baseline.valueProperty().isEqualTo(candidate.valueProperty());
        return Ui.card(
                "Two implementations",
                Ui.muted("Measure two different implementations of a scenario against each other, in the work tree."),
                Ui.row(
                        Space.M,
                        baseline,
                        new FontIcon(Feather.ARROW_RIGHT),
                        candidate,
                        Ui.disabledWhen(same.or(workspace.jobs.running), compare)));
    }

    private static ComboBox<String> choice(List<String> names, int chosen, String description) {
        var box = new ComboBox<>(FXCollections.observableArrayList(names));
        box.getSelectionModel().select(chosen);
        box.setAccessibleText(description);
        return box;
    }
}
