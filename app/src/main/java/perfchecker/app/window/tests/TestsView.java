package perfchecker.app.window.tests;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import perfchecker.app.window.compare.RevisionPicker;
import perfchecker.app.window.ui.Banner;
import perfchecker.app.window.ui.Overlay;
import perfchecker.app.window.ui.Space;
import perfchecker.app.window.ui.Tone;
import perfchecker.app.window.ui.Ui;
import perfchecker.app.window.ui.Wording;
import perfchecker.app.window.verdict.Verdicts;
import perfchecker.app.window.workspace.Workspace;
import perfchecker.core.items.Discovery;
import perfchecker.core.items.ItemRun;
import perfchecker.core.items.Problem;
import perfchecker.core.items.TestItem;
import perfchecker.core.report.Units;

/// The Tests screen: the package's test items by file, their last results, and their source.
public final class TestsView extends BorderPane {
    private static final double TREE_SHARE = 0.55;

    private final TestsViewModel model;
    private final ItemTree tree;
    private final HBox heading = Ui.row(Space.M, new Region());

    public TestsView(Workspace workspace, Overlay overlay) {
        model = new TestsViewModel(workspace);
        tree = new ItemTree(model);
        Node listing = listing(new RevisionPicker(workspace, overlay));
        Node looking = Ui.emptyState(
                Feather.SEARCH, "Looking for test items…", "Julia parses the package's files. None of them runs.");
        Node none = Ui.emptyState(
                Feather.CHECK_SQUARE,
                "This package has no test items",
                "Write @testitem \"name\" begin … end in any of its Julia files, and it appears here."
                        + " Items can be timed and compared between revisions, so they need no benchmark beside them.");
        model.discovery.subscribe(
                found -> setCenter(found.isEmpty() ? looking : model.all().isEmpty() ? none : listing));
        Ui.shownWhen(model.problem.isEmpty(), looking);
        model.statusChanges.subscribe(this::showHeadline);
        model.shown.subscribe(_ -> showHeadline());

        Node failure = Banner.forProblem(model.problem, Ui.button("Try again", model::followWhileSeen, Styles.SMALL));
        Node warnings = Banner.whileAny(Tone.CAUTION, model.discovery.map(TestsView::problems));
        setTop(Ui.column(0, Ui.styled(failure, "window-problem"), Ui.styled(warnings, "window-problem")));
    }

    private static String problems(Optional<Discovery> discovery) {
        return discovery.stream()
                .flatMap(found -> found.problems().stream())
                .map(Problem::describe)
                .collect(Collectors.joining("\n"));
    }

    private Node listing(RevisionPicker picker) {
        Supplier<List<TestItem>> inFocus = () -> tree.chosen.get().isEmpty() ? model.shown.get() : tree.chosen.get();
        Button compare = Ui.button(
                "Compare with…", Feather.GIT_PULL_REQUEST, () -> picker.compareItems(model.caseLabels(inFocus.get())));
        Button runChosen = Ui.button("Run selected", () -> model.run(tree.chosen.get()));
        Button runShown = Ui.button("Run all", Feather.PLAY, () -> model.run(model.shown.get()), Styles.ACCENT);
        runShown.textProperty()
                .bind(model.shown.map(items -> items.size() == model.all().size() ? "Run all" : "Run shown"));
        compare.setId("compare-items");
        HBox actions = Ui.row(
                Space.S,
                needing(inFocus, compare),
                needing(tree.chosen::get, runChosen),
                needing(model.shown::get, runShown));
        heading.getChildren().add(Ui.rigid(Ui.disabledWhen(model.workspace.jobs.running, actions)));
        VBox header = Ui.column(Space.M, heading, new ItemFilters(model));
        SplitPane split = Ui.stacked(tree, new ItemDetail(model, tree.chosen), TREE_SHARE);
        return Ui.styled(new BorderPane(split, Ui.styled(header, "header"), null, null, null), "results");
    }

    private Button needing(Supplier<List<TestItem>> items, Button button) {
        return Ui.disabledWhen(
                Bindings.createBooleanBinding(
                        () -> TestsViewModel.runnable(items.get()).isEmpty(), model.shown, tree.chosen),
                button);
    }

    private void showHeadline() {
        List<TestItem> shown = model.shown.get();
        ItemStatus status = model.statusOf(shown);
        String count = (shown.size() == model.all().size() ? "" : Units.count(shown.size()) + " of ")
                + Wording.count(model.all().size(), "test item");
        boolean hasResults = !status.equals(ItemStatus.NOT_RUN) && !status.equals(ItemStatus.TEST_ONLY);
        HBox headline = hasResults
                ? Verdicts.headline(status.tone(), status.text(), count + ". " + ItemRun.NOT_COMPARED)
                : Verdicts.headline(Tone.NEUTRAL, count, "Each runs in a fresh process.");
        heading.getChildren().set(0, Ui.growing(headline));
    }
}
