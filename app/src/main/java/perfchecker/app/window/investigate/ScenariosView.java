package perfchecker.app.window.investigate;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import perfchecker.app.window.ui.Banner;
import perfchecker.app.window.ui.NodeCell;
import perfchecker.app.window.ui.Overlay;
import perfchecker.app.window.ui.Pickers;
import perfchecker.app.window.ui.Space;
import perfchecker.app.window.ui.Ui;
import perfchecker.app.window.workspace.ReplRequest;
import perfchecker.core.cases.CaseId;
import perfchecker.core.cases.Scenario;
import perfchecker.core.diagnosis.Location;

/// The declared scenarios, each with its latest result, above the source of the chosen one.
final class ScenariosView extends BorderPane {
    private final ScenariosViewModel model;
    private final ListView<Scenario> list;
    private final SourceView source;

    ScenariosView(ScenariosViewModel model, Overlay overlay) {
        this.model = model;
        source = new SourceView(model.workspace, "Choose a scenario to see its source.");
        list = Ui.styled(new ListView<>(model.scenarios), "plain-list");
        list.setId("scenarios");
        list.setAccessibleText("Scenarios. Space ticks one.");
        list.setCellFactory(_ -> new NodeCell<>(this::row, one -> one.id().label() + ", " + result(one), _ -> {}));
        list.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.SPACE) {
                chosen().ifPresent(one -> tick(one.id(), model.unticked.contains(one.id())));
                list.refresh();
            }
        });
        model.evidence.latestRuns.subscribe(list::refresh);
        list.getSelectionModel().selectedItemProperty().subscribe(this::showSource);
        model.discovery.subscribe(this::showSource);

        var content = new BorderPane(Ui.stacked(list, source, 0.45));
        content.setTop(toolbar(overlay));
        Node empty = Ui.emptyState(
                Feather.TARGET,
                "No scenarios yet",
                "A scenario prepares an input, runs an operation and checks its result. Your tests are a good start.",
                Ui.button(
                        "Propose some from the tests",
                        Feather.FILE_PLUS,
                        () -> model.part.set(Part.PROPOSALS),
                        Styles.ACCENT));
        centerProperty()
                .bind(Bindings.when(Bindings.isEmpty(model.scenarios))
                        .then(empty)
                        .otherwise(content));
        var problem = model.workspace.summary.map(summary -> Objects.toString(summary.catalogProblem(), ""));
        setTop(Ui.styled(Banner.forProblem(problem), "window-problem"));
        list.getSelectionModel().selectFirst();
    }

    private Node toolbar(Overlay overlay) {
        HBox actions = Ui.row(
                Space.S,
                action("measure", "Measure", Feather.PLAY, () -> model.measure(model.ticked())),
                Ui.styled(
                        action("diagnose", "Diagnose", Feather.SEARCH, () -> model.diagnose(model.ticked())),
                        Styles.ACCENT),
                action("investigate", "Investigate", Feather.COMPASS, () -> model.investigate(model.ticked())),
                Ui.spacer(),
                Pickers.menu(
                        "REPL",
                        Feather.TERMINAL,
                        Pickers.item("Open in REPL", () -> openInRepl(false)),
                        Pickers.item("Debug", () -> openInRepl(true))),
                Ui.button("Options…", Feather.SLIDERS, () -> OptionsDialog.open(overlay, model.options)));
        return Ui.styled(actions, "strip-of-controls");
    }

    private Button action(String id, String text, Ikon icon, Runnable run) {
        Button button = Ui.disabledWhen(model.workspace.jobs.running, Ui.button(text, icon, run));
        button.setId(id);
        return button;
    }

    private void openInRepl(boolean debug) {
        chosen().ifPresent(one ->
                model.workspace.openInRepl(new ReplRequest(one.id().label(), null, debug)));
    }

    private Optional<Scenario> chosen() {
        return Optional.ofNullable(list.getSelectionModel().getSelectedItem());
    }

    private Node row(Scenario scenario) {
        var box = new CheckBox(scenario.id().label());
        box.setMnemonicParsing(false);
        box.setFocusTraversable(false);
        box.setSelected(!model.unticked.contains(scenario.id()));
        box.setOnAction(_ -> tick(scenario.id(), box.isSelected()));
        Label result = Ui.growing(Ui.label(result(scenario), Styles.TEXT_MUTED));
        result.setAlignment(Pos.CENTER_RIGHT);
        return Ui.row(Space.L, box, result);
    }

    private String result(Scenario scenario) {
        return model.evidence.latestRuns.get().getOrDefault(scenario.id(), "Not measured");
    }

    private void tick(CaseId id, boolean ticked) {
        if (ticked) {
            model.unticked.remove(id);
        } else {
            model.unticked.add(id);
        }
    }

    private void showSource() {
        chosen().ifPresent(scenario -> {
            model.discoverOnce();
            Map<Integer, List<CaseId>> declarations = model.declarationsIn(scenario.source());
            int line = declarations.entrySet().stream()
                    .filter(entry -> entry.getValue().contains(scenario.id()))
                    .mapToInt(Map.Entry::getKey)
                    .findFirst()
                    .orElse(0);
            source.show(
                    new Location(scenario.source().toString(), line),
                    "",
                    number -> actionsBeside(declarations.getOrDefault(number, List.of())));
        });
    }

    /// A line that declares nothing has the same margin, so that the code stays aligned.
    private Node actionsBeside(List<CaseId> declared) {
        HBox links = Ui.styled(Ui.row(Space.S), "line-actions");
        if (!declared.isEmpty()) {
            links.getChildren()
                    .addAll(
                            link("Measure", () -> model.measure(declared)),
                            link("Diagnose", () -> model.diagnose(declared)));
        }
        return links;
    }

    private Hyperlink link(String text, Runnable action) {
        var link = Ui.disabledWhen(model.workspace.jobs.running, new Hyperlink(text));
        link.setOnAction(_ -> action.run());
        return link;
    }
}
