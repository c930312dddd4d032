package perfchecker.app.window.investigate;

import java.util.List;
import java.util.function.Predicate;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ListView;
import javafx.scene.control.SelectionMode;
import javafx.scene.layout.BorderPane;
import perfchecker.app.window.advisor.MarkdownView;
import perfchecker.app.window.code.CodeView;
import perfchecker.app.window.ui.NodeCell;
import perfchecker.app.window.ui.Space;
import perfchecker.app.window.ui.TextTableView;
import perfchecker.app.window.ui.Ui;
import perfchecker.core.investigation.SavedReport;

/// The saved reports, to read, to advise on again, and to compare.
final class ReportsView extends BorderPane {
    private static final int LONGEST_LAID_OUT = 8000;

    private final EvidenceViewModel model;
    private final ListView<SavedReport> list;
    private final BorderPane reader = new BorderPane();
    private final BooleanProperty asJson = new SimpleBooleanProperty();

    ReportsView(EvidenceViewModel model) {
        this.model = model;
        list = Ui.styled(new ListView<>(model.reports), "plain-list");
        list.setId("reports");
        list.setAccessibleText("Saved reports");
        list.setPlaceholder(Ui.muted("Each measurement, diagnosis and investigation of a scenario is kept here."));
        list.setCellFactory(_ ->
                new NodeCell<>(report -> Ui.label(EvidenceViewModel.title(report)), EvidenceViewModel::title, _ -> {}));
        list.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        chosen().subscribe(this::read);
        asJson.subscribe(this::read);
        reader.setMinHeight(0);
        setTop(toolbar());
        setCenter(Ui.stacked(list, reader, 0.3));
        list.getSelectionModel().selectFirst();
    }

    private ObservableList<SavedReport> chosen() {
        return list.getSelectionModel().getSelectedItems();
    }

    private Node toolbar() {
        Runnable compare = () -> model.compare(
                List.copyOf(chosen()),
                table -> reader.setCenter(new TextTableView(table, "Comparison", "They share no scenario.")));
        return Ui.styled(
                Ui.row(
                        Space.S,
                        needing(
                                1,
                                SavedReport::hasAnalyses,
                                Ui.button("Show problems", () -> model.open(chosen().getFirst(), Part.PROBLEMS))),
                        needing(
                                1,
                                SavedReport::isEvidence,
                                Ui.button("Advise again", () -> model.open(chosen().getFirst(), Part.ADVICE))),
                        needing(
                                2,
                                report -> report.kind() == SavedReport.Kind.RUN,
                                Ui.button("Compare two runs", compare)),
                        Ui.growing(Ui.label("Shift selects a second.", "caption")),
                        Ui.rigid(Ui.checkBox("As JSON", asJson))),
                "strip-of-controls");
    }

    private Button needing(int count, Predicate<SavedReport> fits, Button button) {
        return Ui.disabledWhen(
                Bindings.createBooleanBinding(
                        () -> chosen().size() != count || !chosen().stream().allMatch(fits), chosen()),
                button);
    }

    /// Each request gets a slot of its own, so that a late answer never lands under another report.
    private void read() {
        var slot = new BorderPane();
        reader.setCenter(slot);
        chosen().stream()
                .findFirst()
                .ifPresent(report -> model.readText(
                        report, asJson.get(), text -> slot.setCenter(page(text, EvidenceViewModel.title(report)))));
    }

    /// Laying out a long report as controls would stall the window.
    private Node page(String text, String title) {
        return asJson.get() || text.length() > LONGEST_LAID_OUT
                ? CodeView.plain(text, title)
                : Ui.scrolling(Ui.styled(new MarkdownView(text), "strip-of-controls"));
    }
}
