package perfchecker.app.window.runs;

import java.util.Optional;
import java.util.function.Supplier;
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
import perfchecker.core.sheet.Sheet;
import perfchecker.core.store.SavedRun;

/// The Runs screen: a choice of saved runs above the tabs of one.
public final class RunsView extends BorderPane {
    private final RunsViewModel model;
    private final Label summary = Ui.label("", "caption");
    private final MenuButton export = Pickers.menu("Export", Feather.DOWNLOAD);

    public RunsView(RunsViewModel model) {
        this.model = model;
        ComboBox<SavedRun> runs = Pickers.box("Saved run", model.runs, RunsViewModel::title);
        runs.setPromptText("No saved run");
        runs.valueProperty().bindBidirectional(model.chosen);
        MenuButton open = Pickers.menu(
                "Open",
                Feather.FOLDER,
                Pickers.item(
                        "A bundle or a report folder…",
                        () -> Pickers.folder(this, "Open a bundle or a report folder")
                                .ifPresent(model::show)),
                Pickers.item("A result file…", () -> Pickers.fileToOpen(this).ifPresent(model::show)));
        HBox controls =
                Ui.row(Space.S, Ui.growing(runs), open, Ui.disabledWhen(model.opened.map(Optional::isEmpty), export));
        model.live.ifPresent(live -> controls.getChildren().add(liveMenu(live)));
        setTop(Ui.styled(Ui.column(Space.S, controls, summary, Banner.forProblem(model.problem)), "header"));
        getStyleClass().add("runs");
        model.opened.subscribe(opened -> opened.ifPresentOrElse(this::show, this::showNothing));
    }

    private static Node liveMenu(LiveViewModel live) {
        MenuButton menu = Pickers.menu("Measure live", Feather.MONITOR);
        live.qualities.subscribe(qualities -> menu.getItems()
                .setAll(qualities.stream()
                        .map(quality -> Pickers.item("Quality: " + quality, () -> live.measure(quality)))
                        .toList()));
        return Ui.shownWhen(
                live.qualities.map(qualities -> !qualities.isEmpty()),
                Ui.disabledWhen(live.workspace.jobs.running, menu));
    }

    private void show(RunsViewModel.Shown shown) {
        summary.setText(shown.summary() + " · " + shown.saved().bundle().getFileName());
        summary.setTooltip(new Tooltip(Wording.path(shown.saved().bundle())));
        switch (shown) {
            case RunsViewModel.Opened run -> {
                var tabs = new RunTabs(model, run);
                setCenter(tabs);
                export.getItems()
                        .setAll(
                                Pickers.item("HTML report…", () -> exportText("report.html", run.report()::toHtml)),
                                Pickers.item(
                                        "Statistics as CSV…", () -> exportText("statistics.csv", run.report()::toCsv)),
                                Pickers.item("This tab as PNG…", () -> exportPicture(tabs.content())));
            }
            case RunsViewModel.OpenedSheet(var _, Sheet sheet) -> {
                setCenter(new SheetTabs(sheet));
                export.getItems().setAll(Pickers.item("Markdown…", () -> exportText("report.md", sheet::toMarkdown)));
            }
        }
    }

    private void showNothing() {
        summary.setText("");
        summary.setTooltip(null);
        setCenter(
                Ui.emptyState(
                        Feather.TRENDING_UP,
                        "Version curves appear here",
                        "Run a suite, or open a bundle, a report folder or a result file. You can also drop one on the window."));
    }

    private void exportText(String name, Supplier<String> text) {
        Pickers.fileToSave(this, name).ifPresent(file -> model.export(() -> AtomicFiles.writeString(file, text.get())));
    }

    private void exportPicture(Node content) {
        Picture picture = Picture.of(content);
        Pickers.fileToSave(this, "plot.png").ifPresent(file -> model.export(() -> picture.save(file)));
    }
}
