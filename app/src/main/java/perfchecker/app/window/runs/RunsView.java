package perfchecker.app.window.runs;

import java.util.Optional;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import perfchecker.app.window.ui.Banner;
import perfchecker.app.window.ui.Pickers;
import perfchecker.app.window.ui.Space;
import perfchecker.app.window.ui.Ui;
import perfchecker.app.window.ui.Wording;
import perfchecker.core.AtomicFiles;
import perfchecker.core.report.RunReport;
import perfchecker.core.store.SavedRun;

/// The Runs screen: a choice of saved runs above the tabs of one.
public final class RunsView extends BorderPane {
    private final RunsViewModel model;
    private final Label summary = Ui.label("", "caption");
    private final ObjectProperty<Optional<RunTabs>> tabs = new SimpleObjectProperty<>(Optional.empty());

    public RunsView(RunsViewModel model) {
        this.model = model;
        ComboBox<SavedRun> runs = Pickers.box("Saved run", model.runs, RunsViewModel::title);
        runs.setPromptText("No saved run");
        runs.valueProperty().bindBidirectional(model.chosen);
        MenuButton export = Pickers.menu(
                "Export",
                Feather.DOWNLOAD,
                Pickers.item("HTML report…", () -> exportText("report.html", RunReport::toHtml)),
                Pickers.item("Statistics as CSV…", () -> exportText("statistics.csv", RunReport::toCsv)),
                Pickers.item("This tab as PNG…", this::exportPicture));
        HBox controls = Ui.row(
                Space.S,
                Ui.growing(runs),
                Ui.button("Open…", Feather.FOLDER, this::browse),
                Ui.disabledWhen(tabs.map(Optional::isEmpty), export));
        setTop(Ui.styled(Ui.column(Space.S, controls, summary, Banner.forProblem(model.problem)), "header"));
        getStyleClass().add("runs");
        model.opened.subscribe(this::show);
    }

    private void show(Optional<RunsViewModel.Opened> opened) {
        tabs.set(opened.map(run -> new RunTabs(model, run)));
        summary.setText(opened.map(run ->
                        run.report().summary() + " · " + run.saved().bundle().getFileName())
                .orElse(""));
        summary.setTooltip(
                opened.map(run -> new Tooltip(Wording.path(run.saved().bundle())))
                        .orElse(null));
        setCenter(tabs.get()
                .<Node>map(shown -> shown)
                .orElseGet(() -> Ui.emptyState(
                        Feather.TRENDING_UP,
                        "Version curves appear here",
                        "Run a suite, or open a bundle or a report folder. You can also drop one on the window.")));
    }

    private void browse() {
        Pickers.folder(this, "Open a bundle or a report folder").ifPresent(model::show);
    }

    private void exportText(String name, Function<RunReport, String> format) {
        model.opened
                .get()
                .ifPresent(run -> Pickers.fileToSave(this, name)
                        .ifPresent(
                                file -> model.export(() -> AtomicFiles.writeString(file, format.apply(run.report())))));
    }

    private void exportPicture() {
        tabs.get().ifPresent(shown -> {
            Picture picture = Picture.of(shown.content());
            Pickers.fileToSave(this, "plot.png").ifPresent(file -> model.export(() -> picture.save(file)));
        });
    }
}
