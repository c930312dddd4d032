package perfchecker.app.window.suite;

import atlantafx.base.theme.Styles;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import perfchecker.app.window.runs.RunsViewModel;
import perfchecker.app.window.ui.Overlay;
import perfchecker.app.window.ui.Pickers;
import perfchecker.app.window.ui.Space;
import perfchecker.app.window.ui.Ui;
import perfchecker.core.json.Json;
import perfchecker.core.suite.PlannedRun;
import perfchecker.core.suite.Profile;
import perfchecker.core.suite.RunFilter;
import perfchecker.core.suite.RunSort;

/// What narrows the tree, and the menus that act on its highlighted rows, or on all shown if none is.
final class SuiteToolbar extends VBox {
    private static final double BOUND_WIDTH = 96;

    private final SuiteViewModel model;
    private final SuiteTree tree;

    SuiteToolbar(
            SuiteViewModel model,
            SuiteTree tree,
            RunsViewModel runs,
            Overlay overlay,
            Consumer<PlannedRun> openWorkload) {
        super(Space.S);
        this.model = model;
        this.tree = tree;
        var policies = new PolicyDialogs(model, overlay);
        MenuButton more = Pickers.menu(
                "More",
                Feather.MORE_HORIZONTAL,
                Pickers.item("Run these rows", () -> model.run(tree.runsInFocus())),
                Pickers.item(
                        "Open the workload",
                        () -> tree.runsInFocus().stream().findFirst().ifPresent(openWorkload)),
                new SeparatorMenuItem(),
                Pickers.item("Network checks…", () -> new NetworkChecksDialog(model, overlay).open(tree.runsInFocus())),
                Pickers.item("Comparison policies…", policies::list),
                Pickers.item("Documentation blocks…", new BlockDialogs(model, runs, overlay)::list),
                new SeparatorMenuItem(),
                Pickers.item("Read the suite file again", () -> model.replan(UnaryOperator.identity(), _ -> true)),
                Pickers.item("Use a declared PerfChecker.jl", () -> model.useBuiltinEngine(false)),
                Pickers.item("Use the workbench's own engine", () -> model.useBuiltinEngine(true)));
        Button targets = Ui.button("Targets…", Feather.GIT_BRANCH, new TargetPicker(model, overlay, policies)::open);
        getChildren()
                .addAll(
                        Ui.row(
                                Space.S,
                                Ui.disabledWhen(model.workspace.jobs.running, Ui.row(Space.S, profile(), targets)),
                                Ui.spacer(),
                                selection(),
                                labels(),
                                sorting(),
                                more),
                        filters());
        getStyleClass().add("strip-of-controls");
    }

    private Node profile() {
        MenuButton menu = Pickers.menu("", Feather.TAG);
        menu.setId("profile");
        menu.textProperty()
                .bind(model.edits.draft.map(draft -> "Profile: "
                        + draft.map(now -> now.arrangement().plan().profile().key())
                                .orElse("")));
        for (Profile profile : Profile.values()) {
            String meaning = switch (profile) {
                case QUICK -> "no releases";
                case CI -> "the first and last release of each series";
                case HISTORICAL -> "all releases";
                case RELEASE -> "releases only";
            };
            menu.getItems()
                    .add(Pickers.item(
                            profile.key() + ": " + meaning,
                            () -> model.replan(config -> config.withProfile(profile), _ -> true)));
        }
        return menu;
    }

    /// Besides all and none, it offers each type of check that the plan has.
    private Node selection() {
        MenuButton menu = Pickers.menu("Select", Feather.CHECK_SQUARE);
        model.edits
                .draft
                .map(draft -> draft.stream()
                        .flatMap(now -> now.arrangement().order().stream())
                        .map(PlannedRun::backend)
                        .distinct()
                        .sorted()
                        .toList())
                .subscribe(backends -> {
                    menu.getItems()
                            .setAll(
                                    Pickers.item("All", () -> select(_ -> true, true)),
                                    Pickers.item("None", () -> select(_ -> true, false)),
                                    new SeparatorMenuItem());
                    for (String backend : backends) {
                        Predicate<PlannedRun> ofType = run -> run.backend().equals(backend);
                        menu.getItems()
                                .add(new Menu(
                                        backend + " checks",
                                        null,
                                        Pickers.item("Add", () -> select(ofType, true)),
                                        Pickers.item("Leave out", () -> select(ofType, false))));
                    }
                });
        return menu;
    }

    private void select(Predicate<PlannedRun> which, boolean wanted) {
        model.edits.arrange(
                now -> now.selecting(tree.runsInFocus().stream().filter(which).toList(), wanted));
    }

    private Node labels() {
        MenuButton menu = Pickers.menu("Label", Feather.BOOKMARK);
        Stream.concat(LabelColours.ALL.stream(), Stream.of(Map.entry("none", "")))
                .forEach(colour -> menu.getItems()
                        .add(Pickers.item(
                                colour.getKey(),
                                () -> model.edits.arrange(
                                        now -> now.labelling(tree.runsInFocus(), colour.getValue())))));
        return menu;
    }

    private Node sorting() {
        MenuButton menu = Pickers.menu("Sort", Feather.LIST);
        for (RunSort sort : RunSort.values()) {
            menu.getItems()
                    .add(Pickers.item(
                            sort == RunSort.SUITE ? "As planned" : "By " + Json.key(sort),
                            () -> model.edits.arrange(now -> now.sorted(sort))));
        }
        return menu;
    }

    private Node filters() {
        var words = new SimpleStringProperty("");
        var from = new SimpleStringProperty("");
        var to = new SimpleStringProperty("");
        Stream.of(words, from, to)
                .forEach(text ->
                        text.subscribe(() -> tree.filter.set(new RunFilter(words.get(), from.get(), to.get()))));
        return Ui.row(
                Space.S,
                Ui.growing(field("suite-search", words, "Search runs")),
                Ui.rigid(Ui.label("Releases", Styles.TEXT_MUTED)),
                field("releases-from", from, "from"),
                field("releases-to", to, "to"),
                Ui.rigid(Ui.checkBox("List in run order", tree.flat)));
    }

    private static TextField field(String id, StringProperty text, String prompt) {
        TextField field = Ui.textField(id, text, prompt);
        field.setAccessibleText(id.replace('-', ' '));
        field.setPrefWidth(BOUND_WIDTH);
        // A two-way binding holds its other end weakly.
        field.setUserData(text);
        return field;
    }
}
