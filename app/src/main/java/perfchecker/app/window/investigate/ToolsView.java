package perfchecker.app.window.investigate;

import atlantafx.base.theme.Styles;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import perfchecker.app.window.ui.NodeCell;
import perfchecker.app.window.ui.Space;
import perfchecker.app.window.ui.Ui;
import perfchecker.core.investigation.ToolCatalog;

/// The catalogue of tools, with what is installed.
final class ToolsView extends BorderPane {
    private final ToolsViewModel model;

    ToolsView(ToolsViewModel model) {
        this.model = model;
        TextField search = Ui.textField("tool-search", model.search, "Search by name, category or purpose");
        search.setAccessibleText("Search the tools");
        ListView<ToolCatalog.Tool> list = Ui.styled(new ListView<>(model.shown), "plain-list", "three-lines");
        list.setAccessibleText("Tools");
        list.setPlaceholder(Ui.muted("No tool fits. Try one word, such as memory."));
        list.setCellFactory(_ ->
                new NodeCell<>(this::row, tool -> tool.name() + ", " + tool.state() + ". " + tool.purpose(), _ -> {}));
        setTop(Ui.styled(Ui.column(0, search), "strip-of-controls"));
        setCenter(list);
    }

    private Node row(ToolCatalog.Tool tool) {
        VBox texts = Ui.column(
                0,
                Ui.row(Space.S, Ui.label(tool.name(), Styles.TEXT_BOLD), Ui.label(tool.category(), "caption")),
                Ui.label(tool.purpose()),
                Ui.label(tool.limitations(), "caption"));
        texts.setAlignment(Pos.CENTER_LEFT);
        HBox row = Ui.row(
                Space.M,
                Ui.growing(texts),
                Ui.rigid(Ui.chip(tool.installed() ? Feather.CHECK : Feather.MINUS, tool.state())));
        tool.analyzer()
                .filter(_ -> !tool.installed())
                .ifPresent(analyzer -> row.getChildren()
                        .add(Ui.disabledWhen(
                                model.workspace.jobs.running,
                                Ui.button("Install…", Feather.DOWNLOAD, () -> model.install(analyzer), Styles.SMALL))));
        return row;
    }
}
