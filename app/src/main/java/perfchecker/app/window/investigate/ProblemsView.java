package perfchecker.app.window.investigate;

import atlantafx.base.theme.Styles;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ListView;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import perfchecker.app.window.code.CodeView;
import perfchecker.app.window.ui.Banner;
import perfchecker.app.window.ui.NodeCell;
import perfchecker.app.window.ui.Space;
import perfchecker.app.window.ui.TextTableView;
import perfchecker.app.window.ui.Tone;
import perfchecker.app.window.ui.Ui;
import perfchecker.app.window.ui.Wording;
import perfchecker.core.diagnosis.Diagnosis;
import perfchecker.core.diagnosis.Finding;
import perfchecker.core.diagnosis.Problem;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.measure.Status;
import perfchecker.core.report.Phrases;

/// The findings of a diagnosis, the most urgent first, above the line of the chosen one.
final class ProblemsView extends BorderPane {
    /// The tab of the tools that ran has all of them.
    private static final int MOST_GAPS = 4;

    private final EvidenceViewModel model;

    ProblemsView(EvidenceViewModel model) {
        this.model = model;
        Node empty = Ui.emptyState(
                Feather.SEARCH,
                "Nothing has been diagnosed",
                "Diagnosing finds runtime dispatch, boxed variables, untyped globals and slow first calls.",
                Ui.button("Go to Scenarios", Feather.TARGET, () -> model.part.set(Part.SCENARIOS)));
        model.diagnosis.subscribe(shown -> setCenter(shown.map(this::content).orElse(empty)));
    }

    private Node content(EvidenceViewModel.Shown<Diagnosis> shown) {
        Diagnosis diagnosis = shown.content();
        var source = new SourceView(model.workspace, "Choose a problem to see its line.");
        var evidence = new BorderPane();
        ListView<Problem> list = Ui.styled(
                new ListView<>(FXCollections.observableArrayList(diagnosis.problems())), "plain-list", "two-lines");
        list.setId("problems");
        list.setAccessibleText("Problems");
        list.setPlaceholder(
                Ui.muted(diagnosis.anyToolRan() ? "The tools that ran found nothing." : "No tool ran to its end."));
        list.setCellFactory(_ -> new NodeCell<>(ProblemsView::row, Problem::describe, _ -> {}));
        list.getSelectionModel().selectedItemProperty().subscribe((_, chosen) -> {
            if (chosen != null) {
                source.show(chosen.finding().location(), chosen.finding().sourceText());
                evidence.setCenter(
                        CodeView.source(CanonicalJson.indented(chosen.finding().toJson()), "Evidence"));
            }
        });
        list.getSelectionModel().selectFirst();
        TabPane details = Ui.tabs(
                new Tab("Source", source),
                new Tab("Evidence", evidence),
                new Tab("Tools that ran", new TextTableView(diagnosis.analysesTable(), "Tools that ran", "None ran.")));
        var content = new BorderPane(Ui.stacked(list, details, 0.42));
        content.setTop(header(shown));
        return content;
    }

    private Node header(EvidenceViewModel.Shown<Diagnosis> shown) {
        Diagnosis diagnosis = shown.content();
        String since = diagnosis.baseline().isEmpty() ? "" : ", against " + diagnosis.baseline();
        String headline =
                diagnosis.anyToolRan() ? Wording.count(diagnosis.problems().size(), "problem") : "Not diagnosed";
        VBox header = Ui.column(
                Space.S,
                Ui.row(
                        Space.M,
                        Ui.rigid(Ui.label(headline, "heading")),
                        Ui.growing(Ui.label(shown.caption() + since, "caption")),
                        Ui.button("What to do", Feather.ARROW_RIGHT, () -> model.open(shown.report(), Part.ADVICE))));
        String gaps = diagnosis.analyses().stream()
                .filter(analysis -> !analysis.isComplete())
                .map(analysis -> analysis.status() == Status.UNAVAILABLE
                        ? analysis.message()
                        : "%s, %s: %s".formatted(analysis.subject().label(), analysis.tool(), analysis.message()))
                .distinct()
                .limit(MOST_GAPS)
                .collect(Collectors.joining("\n"));
        if (!gaps.isEmpty()) {
            Button install = Ui.button("Install a tool…", () -> model.part.set(Part.TOOLS), Styles.SMALL);
            boolean lacksTool =
                    diagnosis.analyses().stream().anyMatch(analysis -> analysis.status() == Status.UNAVAILABLE);
            header.getChildren()
                    .add(lacksTool ? new Banner(Tone.CAUTION, gaps, install) : new Banner(Tone.CAUTION, gaps));
        }
        return Ui.styled(header, "strip-of-controls");
    }

    private static Node row(Problem problem) {
        Finding finding = problem.finding();
        String origin = Stream.of(finding.location().brief(), problem.tool(), problem.subjectLabels())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" · "));
        VBox texts = Ui.column(0, Ui.label(Phrases.oneLine(finding.message())), Ui.label(origin, "caption"));
        texts.setAlignment(Pos.CENTER_LEFT);
        HBox row = Ui.row(Space.M, Tone.CAUTION.icon(), Ui.growing(texts));
        if (finding.isNew()) {
            row.getChildren().add(Ui.rigid(Ui.styled(Ui.chip(Feather.PLUS, "New"), "badge", Tone.BAD.styleClass())));
        }
        row.getChildren()
                .add(Ui.rigid(Ui.label(problem.share().isEmpty() ? "" : problem.share() + " of the time", "caption")));
        return row;
    }
}
