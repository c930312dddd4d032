package perfchecker.app.window.review;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TextArea;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import perfchecker.app.window.ui.Banner;
import perfchecker.app.window.ui.Dialogs;
import perfchecker.app.window.ui.Overlay;
import perfchecker.app.window.ui.Space;
import perfchecker.app.window.ui.Tone;
import perfchecker.app.window.ui.Ui;
import perfchecker.app.window.ui.Wording;
import perfchecker.app.window.workspace.Workspace;
import perfchecker.core.proposal.Checkpoint;
import perfchecker.core.proposal.Proposal;
import perfchecker.core.proposal.Visible;
import perfchecker.core.usecase.CodingAgent;

/// An agent's edits: their diff, what was measured of them, and the buttons that apply and undo them.
public final class ReviewView extends BorderPane {
    private static final double TALLEST_MESSAGES = 170;

    private final ReviewViewModel model;
    private final Overlay overlay;
    private final BooleanExpression busy;
    private final BooleanProperty agentMayRun = new SimpleBooleanProperty();

    public ReviewView(Workspace workspace, Overlay overlay) {
        this.model = new ReviewViewModel(workspace);
        this.overlay = overlay;
        this.busy = model.activity.isNotEmpty();
        getStyleClass().add("review");
        getStylesheets()
                .add(requireNonNull(getClass().getResource("review.css")).toExternalForm());
        setMinSize(0, 0);

        ObservableValue<Boolean> present = model.proposal.map(Optional::isPresent);
        setTop(Ui.styled(Ui.column(Space.S, heading(), Ui.shownWhen(present, actions()), messages()), "review-header"));
        Node tabs = tabs(workspace);
        Node empty = Ui.emptyState(
                Feather.GIT_PULL_REQUEST,
                "No proposal to review",
                "Ask an agent for a fix in the chat. It edits a copy of your package, and you read, verify and apply"
                        + " its patch here.");
        present.subscribe(shown -> setCenter(shown ? tabs : empty));
    }

    /// Asks for confirmation, then lets the agent work on a checkpoint.
    public void prepare(CodingAgent agent) {
        model.prepare(agent);
    }

    /// While an agent that could not be stopped may still run, its checkout is neither removed nor used again.
    public void keepCheckoutWhile(ObservableValue<Boolean> condition) {
        agentMayRun.bind(condition);
    }

    private Node heading() {
        Label title = Ui.label("", "heading");
        title.setId("review-title");
        title.textProperty()
                .bind(model.proposal.map(shown -> shown.map(ReviewView::title).orElse("Review")));
        var menu = new MenuButton("Checkpoints", new FontIcon(Feather.ARCHIVE));
        menu.setId("review-checkpoints");
        menu.disableProperty().bind(busy.or(Bindings.isEmpty(model.checkpoints)));
        model.checkpoints.subscribe(() -> menu.getItems()
                .setAll(model.checkpoints.stream().map(this::item).toList()));
        return Ui.row(Space.S, Ui.growing(title), Ui.rigid(menu));
    }

    private static String title(Proposal proposal) {
        Checkpoint checkpoint = proposal.checkpoint();
        return "Proposal " + checkpoint.shortId() + ": " + summary(checkpoint);
    }

    private static String summary(Checkpoint checkpoint) {
        String state = checkpoint.state().words();
        return checkpoint.files() == 0 ? state : Wording.count(checkpoint.files(), "file") + ", " + state;
    }

    private MenuItem item(Checkpoint checkpoint) {
        var item = new MenuItem(String.join(
                " · ",
                checkpoint.shortId(),
                Wording.moment(checkpoint.time()),
                checkpoint.subject(),
                summary(checkpoint)));
        item.setMnemonicParsing(false);
        item.setOnAction(_ -> model.reopen(checkpoint));
        return item;
    }

    private Node actions() {
        BooleanBinding open = when(shown -> is(shown, Checkpoint.State.NOT_APPLIED, Checkpoint.State.EMPTY));
        BooleanBinding applicable = when(shown ->
                is(shown, Checkpoint.State.NOT_APPLIED) && shown.obstacles().isEmpty());
        BooleanBinding canRetry = Bindings.createBooleanBinding(
                () -> model.agent.get().isPresent() && !model.feedback().isEmpty(),
                model.agent,
                model.proposal,
                model.verification,
                model.caution);
        CheckBox tests = Ui.checkBox("with the package's tests", model.withTests);
        tests.setId("review-tests");
        var row = new FlowPane(
                Space.S,
                Space.S,
                action("review-verify", "Verify", Feather.ACTIVITY, model::verify, applicable, Styles.ACCENT),
                Ui.disabledWhen(applicable.not(), tests),
                action("review-apply", "Apply", Feather.CHECK, model::apply, applicable),
                action("review-restore", "Restore", Feather.ROTATE_CCW, model::restore, open.not()),
                action(
                        "review-retry",
                        "Try again…",
                        Feather.REPEAT,
                        this::askForRetry,
                        open.and(canRetry).and(agentMayRun.not())),
                action("review-discard", "Discard", Feather.X, model::discard, agentMayRun.not()));
        return Ui.disabledWhen(busy, row);
    }

    private static Button action(
            String id, String text, Feather icon, Runnable run, BooleanExpression possible, String... styleClasses) {
        Button button = Ui.button(text, icon, run, styleClasses);
        button.setId(id);
        return Ui.disabledWhen(possible.not(), button);
    }

    private BooleanBinding when(Predicate<Proposal> condition) {
        return Bindings.createBooleanBinding(
                () -> model.proposal.get().filter(condition).isPresent(), model.proposal);
    }

    private static boolean is(Proposal proposal, Checkpoint.State... states) {
        return List.of(states).contains(proposal.checkpoint().state());
    }

    private Node messages() {
        Button force = Ui.button("Restore anyway…", model::forceRestore, Styles.SMALL);
        Button collect = Ui.button("Read it again", model::collect, Styles.SMALL);
        VBox banners = Ui.column(
                Space.XS,
                Banner.whileAny(Tone.INFO, model.activity),
                Banner.forProblem(model.problem, Ui.shownWhen(model.restoreRefused, force)),
                Banner.whileAny(Tone.GOOD, model.notice),
                Banner.forProblem(about(ReviewView::obstacles)),
                Banner.whileAny(Tone.CAUTION, model.caution),
                Banner.whileAny(Tone.CAUTION, about(Proposal::flag)),
                Banner.whileAny(Tone.INFO, about(ReviewView::keptCheckout), Ui.disabledWhen(busy, collect)));
        ScrollPane pane = Ui.scrolling(banners);
        pane.setMinHeight(0);
        // A size that is set in the middle of a layout pass would wait for the next change.
        banners.heightProperty()
                .subscribe(_ ->
                        Platform.runLater(() -> pane.setPrefHeight(Math.min(banners.getHeight(), TALLEST_MESSAGES))));
        return pane;
    }

    private ObservableValue<String> about(Function<Proposal, String> message) {
        return model.proposal.map(shown -> shown.map(message).orElse(""));
    }

    private static String obstacles(Proposal proposal) {
        return proposal.obstacles().isEmpty() || !is(proposal, Checkpoint.State.NOT_APPLIED)
                ? ""
                : "This cannot be applied. " + String.join(" ", proposal.obstacles());
    }

    private static String keptCheckout(Proposal proposal) {
        Path checkout = proposal.checkout();
        return checkout == null ? "" : "The agent's checkout is kept in " + Wording.path(checkout);
    }

    private Node tabs(Workspace workspace) {
        var changes = new Tab("Changes", new ChangesPane(model.proposal));
        var measured = new Tab("Verification", new VerificationPane(model.verification, workspace.comparisons::show));
        var account = new Tab("Agent's account");
        var tabs = new TabPane(changes, measured, account);
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        model.account.subscribe(text -> {
            account.setDisable(text.isEmpty());
            account.setContent(Ui.page(
                    new Banner(Tone.INFO, "The agent's own words. They are unverified."),
                    Ui.paragraph(Visible.text(text))));
        });
        model.verification.subscribe(
                result -> tabs.getSelectionModel().select(result.isPresent() ? measured : changes));
        return tabs;
    }

    private void askForRetry() {
        var feedback = new TextArea(model.feedback());
        feedback.setId("review-feedback");
        feedback.setWrapText(true);
        feedback.setPrefRowCount(12);
        Button cancel = Ui.button("Not now", overlay::dismiss);
        Runnable send = () -> {
            overlay.dismiss();
            model.retry(feedback.getText());
        };
        VBox body = Ui.column(
                Space.M,
                Ui.paragraph("The agent goes on from its last edits, again without a sandbox."),
                Ui.field("Sent with your first request", feedback));
        overlay.open(
                Dialogs.frame("Ask for another try?", body, cancel, Ui.button("Send it", send, Styles.ACCENT)),
                cancel,
                () -> {});
    }
}
