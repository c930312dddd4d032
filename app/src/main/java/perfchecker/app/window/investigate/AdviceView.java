package perfchecker.app.window.investigate;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import perfchecker.app.window.ui.NodeCell;
import perfchecker.app.window.ui.Space;
import perfchecker.app.window.ui.TextTableView;
import perfchecker.app.window.ui.Ui;
import perfchecker.app.window.ui.Wording;
import perfchecker.core.advice.Recommendation;
import perfchecker.core.diagnosis.Finding;
import perfchecker.core.report.Phrases;
import perfchecker.core.report.Table;

/// The recommendations from one report, above what to do about the chosen one.
final class AdviceView extends BorderPane {
    private final EvidenceViewModel model;

    AdviceView(EvidenceViewModel model) {
        this.model = model;
        Node empty = Ui.emptyState(
                Feather.COMPASS,
                "No advice yet",
                "Advice comes from saved evidence. Measure, diagnose or investigate a scenario first.",
                Ui.button("Go to Scenarios", Feather.TARGET, () -> model.part.set(Part.SCENARIOS)));
        model.advice.subscribe(shown -> setCenter(shown.map(this::content).orElse(empty)));
    }

    private Node content(EvidenceViewModel.Shown<EvidenceViewModel.Counsel> shown) {
        List<Recommendation> all = shown.content().advice().recommendations();
        ListView<Recommendation> list = Ui.styled(new ListView<>(FXCollections.observableArrayList(all)), "plain-list");
        list.setId("recommendations");
        list.setAccessibleText("Recommendations");
        list.setPlaceholder(Ui.muted("No rule applies to this evidence."));
        list.setCellFactory(_ -> new NodeCell<>(AdviceView::row, Recommendation::hypothesis, _ -> {}));
        var steps = new Tab("Steps");
        var source = new SourceView(model.workspace, "Choose a recommendation to see its line.");
        TabPane details = Ui.tabs(steps, new Tab("Source", source));
        Table experiments = shown.content().experiments();
        if (!experiments.rows().isEmpty()) {
            details.getTabs().add(new Tab("Experiments", new TextTableView(experiments, "Experiments", "")));
            details.getSelectionModel().select(all.isEmpty() ? 2 : 0);
        }
        list.getSelectionModel().selectedItemProperty().subscribe((_, chosen) -> {
            if (chosen != null) {
                steps.setContent(steps(chosen, () -> details.getSelectionModel().select(1)));
                source.show(
                        chosen.location(),
                        chosen.evidence()
                                .at("/finding/evidence/" + Finding.SOURCE_TEXT)
                                .stringValue(""));
            }
        });
        list.getSelectionModel().selectFirst();
        var content = new BorderPane(Ui.stacked(list, details, 0.35));
        content.setTop(Ui.styled(
                Ui.row(
                        Space.M,
                        Ui.rigid(Ui.label(Wording.count(all.size(), "recommendation"), "heading")),
                        Ui.growing(Ui.label(shown.caption() + ". No gain has been measured.", "caption"))),
                "strip-of-controls"));
        return content;
    }

    private static Node row(Recommendation one) {
        return Ui.row(
                Space.L,
                Ui.growing(Ui.label(Phrases.oneLine(one.hypothesis()))),
                Ui.label(one.subject().label(), "caption"));
    }

    private static Node steps(Recommendation one, Runnable showSource) {
        VBox steps = Ui.column(
                Space.M,
                Ui.paragraph(one.hypothesis(), Styles.TEXT_BOLD),
                Ui.field("What to do", Ui.paragraph(one.action())),
                Ui.field("How to check", Ui.paragraph(one.validation())));
        one.limitations().forEach(limit -> steps.getChildren().add(Ui.muted(limit)));
        if (one.location().isKnown()) {
            steps.getChildren()
                    .add(1, Ui.button("Show " + one.location().brief(), Feather.CODE, showSource, Styles.SMALL));
        }
        return Ui.scrolling(Ui.styled(steps, "strip-of-controls"));
    }
}
