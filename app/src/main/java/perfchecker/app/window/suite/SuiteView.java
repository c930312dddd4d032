package perfchecker.app.window.suite;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import perfchecker.app.window.code.CodeView;
import perfchecker.app.window.runs.RunsViewModel;
import perfchecker.app.window.ui.Banner;
import perfchecker.app.window.ui.Dialogs;
import perfchecker.app.window.ui.Overlay;
import perfchecker.app.window.ui.Space;
import perfchecker.app.window.ui.Tone;
import perfchecker.app.window.ui.Ui;
import perfchecker.app.window.ui.Wording;
import perfchecker.core.TextFiles;
import perfchecker.core.report.Units;
import perfchecker.core.settings.SuiteSettings;
import perfchecker.core.suite.PlannedRun;
import perfchecker.core.usecase.Suites;

/// The Suite screen.
public final class SuiteView extends BorderPane {
    private final SuiteViewModel model;
    private final Overlay overlay;
    private final BorderPane editor;

    public SuiteView(SuiteViewModel model, RunsViewModel runs, Overlay overlay) {
        this.model = model;
        this.overlay = overlay;
        var tree = new SuiteTree(model, this::openWorkload);
        editor = new BorderPane(tree);
        editor.setTop(new SuiteToolbar(model, tree, runs, overlay, this::openWorkload));
        editor.setMinSize(0, 0);
        setTop(header());
        model.edits.draft.subscribe(this::chooseBody);
        model.files.subscribe(this::chooseBody);
        model.controller.subscribe(_ -> chooseBody());
        addEventHandler(KeyEvent.KEY_PRESSED, this::runShortcut);
    }

    private Node header() {
        ObservableValue<Boolean> busy = model.workspace.jobs.running;
        Label title = Ui.label("", "headline");
        title.textProperty()
                .bind(model.edits.draft.map(draft ->
                        draft.map(now -> now.arrangement().plan().suite()).orElse("Suite")));
        Label engine = Ui.label("", "caption");
        engine.textProperty()
                .bind(model.controller.map(
                        declared -> declared.map(Suites.Controller::describe).orElse("The workbench's own engine")));
        ObservableValue<Integer> selected = model.edits.draft.map(
                draft -> draft.map(now -> now.arrangement().selected().size()).orElse(0));
        Button run = Ui.button("", Feather.PLAY, model::runSelected, Styles.ACCENT);
        run.setId("run-selected");
        run.textProperty().bind(selected.map(count -> "Run " + Units.count(count) + " selected"));
        HBox actions = Ui.row(
                Space.S,
                Ui.disabledWhen(
                        model.edits.canUndo.not(), Ui.button("Undo", Feather.CORNER_UP_LEFT, model.edits::undo)),
                Ui.disabledWhen(
                        model.edits.canRedo.not(), Ui.button("Redo", Feather.CORNER_UP_RIGHT, model.edits::redo)),
                Ui.disabledWhen(model.edits.unsaved.not(), Ui.button("Save", Feather.SAVE, () -> model.save(false))),
                Ui.disabledWhen(busy, Ui.button("Run all", model::runAll)),
                Ui.disabledWhen(busy.flatMap(running -> selected.map(count -> running || count == 0)), run));
        var conflict = new Banner(
                Tone.CAUTION,
                "Another program has changed the saved configuration since it was read.",
                Ui.button("Drop my edits", model::reload, Styles.SMALL),
                Ui.button("Overwrite it", () -> model.save(true), Styles.SMALL));
        VBox header = Ui.column(
                Space.S,
                Ui.row(
                        Space.M,
                        Ui.growing(Ui.column(0, title, engine)),
                        Ui.shownWhen(model.edits.draft.map(Optional::isPresent), actions)),
                Banner.forProblem(model.problem),
                Banner.whileAny(
                        Tone.CAUTION, model.notice, Ui.button("Dismiss", () -> model.notice.set(""), Styles.SMALL)),
                Ui.shownWhen(model.conflict, conflict));
        return Ui.styled(header, "header");
    }

    private void chooseBody() {
        Optional<Suites.Controller> unusable = model.controller.get().filter(declared -> !declared.isUsable());
        ObservableValue<Boolean> busy = model.workspace.jobs.running;
        if (unusable.isPresent()) {
            boolean absent = unusable.get().version().isEmpty();
            setCenter(Ui.emptyState(
                    Feather.PACKAGE,
                    absent ? "PerfChecker.jl is not installed" : "PerfChecker.jl is older than 1.0",
                    "This package declares it, so it would run the suite. Installing asks first. The other choice is saved in "
                            + SuiteSettings.FILE + ".",
                    Ui.disabledWhen(
                            busy,
                            Ui.button(
                                    absent ? "Install it…" : "Upgrade it…",
                                    Feather.DOWNLOAD,
                                    model::installController)),
                    Ui.button("Use the workbench's own engine", () -> model.useBuiltinEngine(true), Styles.ACCENT)));
        } else if (model.edits.draft.get().isPresent()) {
            setCenter(editor);
        } else if (model.files.get().filter(found -> !found.hasSuite()).isPresent()) {
            setCenter(Ui.emptyState(
                    Feather.LAYERS,
                    "Measure features across versions",
                    "This package has no suite yet. A first one is three new files: perf/suite.jl, perf/features/smoke.jl and perf/runner/Project.toml.",
                    Ui.button("Create a suite", Feather.FILE_PLUS, model::createSuite, Styles.ACCENT)));
        } else {
            setCenter(Ui.emptyState(
                    Feather.LAYERS,
                    "The suite has not been read",
                    "Reading runs the suite's file, and measures nothing.",
                    Ui.disabledWhen(
                            busy, Ui.button("Read the suite", Feather.REFRESH_CW, model::reload, Styles.ACCENT))));
        }
    }

    private void runShortcut(KeyEvent event) {
        if (!event.isShortcutDown()) {
            return;
        }
        if (event.getCode() == KeyCode.S) {
            model.save(false);
        } else if (event.getCode() == KeyCode.Y || (event.getCode() == KeyCode.Z && event.isShiftDown())) {
            model.edits.redo();
        } else if (event.getCode() == KeyCode.Z) {
            model.edits.undo();
        }
    }

    private void openWorkload(PlannedRun run) {
        model.inBackground(() -> TextFiles.read(run.entrypoint()), text -> {
            CodeView code = Ui.styled(CodeView.source(text, "The workload of " + run.feature()), "framed", "preview");
            Button close = Ui.button("Close", overlay::dismiss);
            overlay.open(
                    Ui.styled(Dialogs.frame(Wording.path(run.entrypoint()), code, close), "wide"), close, () -> {});
        });
    }
}
