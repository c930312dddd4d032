package perfchecker.app.window.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.CheckBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import perfchecker.app.window.ui.Choice;
import perfchecker.app.window.ui.Overlay;
import perfchecker.app.window.ui.SearchDialog;
import perfchecker.app.window.ui.Ui;
import perfchecker.app.window.ui.Wording;
import perfchecker.app.window.workspace.Subject;
import perfchecker.app.window.workspace.Workspace;
import perfchecker.core.cases.Expression;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.core.revision.Checkout;
import perfchecker.core.source.Commit;
import perfchecker.core.source.Ref;
import perfchecker.core.usecase.InspectPackage.Summary;

/// A searchable list of branches, tags and commits. Text that names none of them can be used as typed.
public final class RevisionPicker {
    private final Workspace workspace;
    private final Overlay overlay;

    public RevisionPicker(Workspace workspace, Overlay overlay) {
        this.workspace = workspace;
        this.overlay = overlay;
    }

    /// Compares the package's own cases.
    public void compare() {
        open(null);
    }

    /// Compares an expression, or the package's cases where it is null.
    public void open(@Nullable Expression expression) {
        CheckBox latency =
                Ui.checkBox("Also time precompiling, loading and the first call", workspace.comparisons.latency);
        var items = new CheckBox("Measure the test items instead of the benchmarks");
        latency.disableProperty().bind(items.selectedProperty());
        open(
                "Compare the work tree with",
                () -> items.isSelected() ? Subject.ofItems(List.of()) : new Subject(null, expression, List.of()),
                expression == null ? List.of(latency, items) : List.of(latency));
    }

    /// Compares test items, by their labels; all for none.
    public void compareItems(List<String> labels) {
        String which = labels.isEmpty() ? "all test items" : Wording.count(labels.size(), "test item");
        open("Compare " + which + ", warmed, with", () -> Subject.ofItems(labels), List.of());
    }

    private void open(String title, Supplier<Subject> subject, List<CheckBox> options) {
        Consumer<String> choose =
                baseline -> workspace.comparisons.compare(subject.get().withBaseline(baseline, null));
        var automatic = new Choice(
                Feather.ZAP,
                "Previous revision",
                "The nearest one whose sources differ",
                "automatic",
                () -> workspace.comparisons.compare(subject.get()));
        Consumer<JuliaRuntime> compareJulias = julia ->
                workspace.comparisons.compare(subject.get().withBaseline(Checkout.WORK_TREE_NAMES.getFirst(), julia));
        Choice otherJulia = new JuliaPicker(workspace, overlay, compareJulias).entry();
        List<Choice> known = Stream.concat(
                        Stream.of(automatic, otherJulia), revisions(workspace.summary.get(), choose).stream())
                .toList();
        var dialog = new SearchDialog(
                overlay,
                title,
                "Search branches, tags and commits",
                query -> withTyped(Choice.matching(known, query), query.strip(), choose));
        dialog.getChildren().addAll(options);
        dialog.open();
    }

    /// The branches, tags and recent commits of a package.
    public static List<Choice> revisions(Summary summary, Consumer<String> choose) {
        var choices = new ArrayList<Choice>();
        for (Ref ref : summary.refs()) {
            Feather icon = ref.kind() == Ref.Kind.TAG ? Feather.TAG : Feather.GIT_BRANCH;
            String kind = ref.kind().name().toLowerCase(Locale.ROOT).replace('_', ' ');
            choices.add(new Choice(icon, ref.name(), ref.commit().subject(), kind, () -> choose.accept(ref.name())));
        }
        for (Commit commit : summary.commits()) {
            choices.add(new Choice(
                    Feather.GIT_COMMIT,
                    commit.shortHash(),
                    commit.subject(),
                    "commit",
                    () -> choose.accept(commit.hash())));
        }
        return choices;
    }

    /// Adds the typed text as a revision, unless it names a match.
    public static List<Choice> withTyped(List<Choice> matches, String typed, Consumer<String> choose) {
        if (typed.isEmpty()
                || matches.stream().anyMatch(choice -> choice.title().equals(typed))) {
            return matches;
        }
        var asTyped =
                new Choice(Feather.EDIT_3, typed, "Use this as a Git revision", "as typed", () -> choose.accept(typed));
        return Stream.concat(matches.stream(), Stream.of(asTyped)).toList();
    }
}
