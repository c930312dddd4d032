package perfchecker.app.window.investigate;

import atlantafx.base.theme.Styles;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import perfchecker.app.window.code.CodeView;
import perfchecker.app.window.ui.Banner;
import perfchecker.app.window.ui.Space;
import perfchecker.app.window.ui.Tone;
import perfchecker.app.window.ui.Ui;

/// A draft in a small editor, beside its entry for the catalog.
final class DraftView extends BorderPane {
    private static final double FORM_WIDTH = 264;

    DraftView(DraftViewModel model) {
        ScenariosViewModel scenarios = model.scenarios;
        HBox actions = Ui.row(
                Space.S,
                Ui.disabledWhen(scenarios.workspace.jobs.running, Ui.button("Try it", Feather.PLAY, model::tryIt)),
                Ui.disabledWhen(scenarios.reading, Ui.button("Adopt", Feather.CHECK, model::adopt, Styles.ACCENT)),
                Ui.spacer(),
                Ui.button("Discard", Feather.TRASH_2, model::discard));
        Node readAgain = Ui.shownWhen(
                model.problem.map(problem -> problem.contains("Read them again")),
                Ui.button(
                        "Read again",
                        () -> {
                            model.problem.set("");
                            scenarios.discover();
                        },
                        Styles.SMALL));
        setTop(Ui.styled(
                Ui.column(
                        Space.S,
                        actions,
                        Ui.muted(model.reminders()),
                        Banner.forProblem(model.problem, readAgain),
                        Banner.whileAny(Tone.INFO, model.passed)),
                "strip-of-controls"));
        setCenter(CodeView.editor(model.text, "The draft's source"));
        ScrollPane form = Ui.scrolling(form(model));
        form.setPrefWidth(FORM_WIDTH);
        setRight(form);
    }

    private static Node form(DraftViewModel model) {
        VBox collectors = Ui.column(Space.XS);
        model.collectors.forEach((collector, ticked) -> {
            CheckBox box = Ui.checkBox(collector.key(), ticked);
            box.setMnemonicParsing(false);
            collectors.getChildren().add(box);
        });
        return Ui.styled(
                Ui.column(
                        Space.M,
                        Ui.field("Name", Ui.textField("draft-name", model.name, "")),
                        Ui.field("Implementation", Ui.textField("draft-implementation", model.implementation, "")),
                        Ui.field("File", Ui.textField("draft-file", model.file, "")),
                        Ui.field(
                                "Parameters, as JSON",
                                Ui.textField("draft-parameters", model.parameters, "{\"n\": 1000}")),
                        Ui.field("Fixtures", Ui.textField("draft-fixtures", model.fixtures, "test/a.csv, test/b.csv")),
                        Ui.field(
                                "Required packages",
                                Ui.textField("draft-requirements", model.requirements, "CSV, JSON")),
                        Ui.field("Collectors (none: the usual timing)", collectors)),
                "strip-of-controls");
    }
}
