package perfchecker.app.window.wizard;

import atlantafx.base.theme.Styles;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import perfchecker.app.window.code.FilePreview;
import perfchecker.app.window.ui.Banner;
import perfchecker.app.window.ui.Overlay;
import perfchecker.app.window.ui.Space;
import perfchecker.app.window.ui.Tone;
import perfchecker.app.window.ui.Ui;
import perfchecker.app.window.ui.Wording;

/// The wizard's frame: the list of steps, the open page and the buttons.
public final class WizardView extends BorderPane {
    private final WizardViewModel model;
    private final VBox steps = Ui.column(Space.L);
    private final Button next;

    public WizardView(WizardViewModel model, Overlay overlay) {
        this.model = model;
        next = Ui.button("", model::next, Styles.ACCENT);
        next.setId("next");
        next.disableProperty().bind(model.busy.or(model.julia.isEqualTo(Optional.empty())));
        Button back = Ui.disabledWhen(model.busy.or(model.step.isEqualTo(Step.JULIA)), Ui.button("Back", model::back));
        Button skip = Ui.button("Skip the set-up", model::skip, Styles.FLAT, "quiet");
        var body = new BorderPane();
        body.setBottom(Ui.styled(
                Ui.column(
                        Space.M,
                        Banner.forProblem(model.problem),
                        Ui.row(
                                Space.S,
                                skip,
                                Ui.spacer(),
                                Ui.shownWhen(model.busy, Ui.label("Checking…", Styles.TEXT_MUTED)),
                                back,
                                next)),
                "footer"));
        Label title = Ui.paragraph("Set up " + model.workspace.summary.get().name(), "heading");
        Node logo = Ui.styled(new StackPane(new FontIcon(Feather.ACTIVITY)), "logo");
        setLeft(Ui.styled(Ui.column(Space.XL, logo, title, steps), "sidebar-pane"));
        setCenter(body);
        getStyleClass().add("wizard");
        model.julia.subscribe(found -> found.ifPresent(_ -> next.requestFocus()));
        var pages = new EnumMap<Step, Node>(Step.class);
        model.step.subscribe(step -> {
            pages.remove(Step.REVIEW);
            body.setCenter(pages.computeIfAbsent(step, _ -> page(step, overlay)));
            next.setText(nextLabel(step));
            steps.getChildren()
                    .setAll(Arrays.stream(Step.values())
                            .map(each -> stepLine(each, step))
                            .toList());
            next.requestFocus();
        });
    }

    private Node page(Step step, Overlay overlay) {
        return switch (step) {
            case JULIA -> JuliaPage.of(model);
            case WORKLOADS -> WorkloadsPage.of(model);
            case ENVIRONMENT -> EnvironmentPage.of(model, overlay);
            case REVIEW -> reviewPage();
        };
    }

    private Node reviewPage() {
        String summary = model.plan.isEmpty()
                ? "No file needs to be written."
                : "These files will be written exactly as shown. Nothing has been written yet.";
        return Ui.page(
                Ui.label("Review", "display"),
                Ui.muted(summary),
                new Banner(Tone.INFO, model.projectEffect()),
                FilePreview.of(model.workspace.root(), model.plan));
    }

    private String nextLabel(Step step) {
        if (step != Step.REVIEW) {
            return "Continue";
        }
        return model.plan.isEmpty() ? "Finish" : "Write " + Wording.count(model.plan.size(), "file");
    }

    private static Node stepLine(Step step, Step current) {
        int order = step.compareTo(current);
        Node mark = order < 0 ? new FontIcon(Feather.CHECK) : Ui.label(Integer.toString(step.number()));
        HBox line = Ui.row(Space.M, Ui.styled(new StackPane(mark), "step-mark"), Ui.label(step.title));
        return Ui.styled(line, "step", order < 0 ? "done" : order == 0 ? "current" : "ahead");
    }
}
