package perfchecker.app.window.tests;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import perfchecker.app.window.code.CodeView;
import perfchecker.app.window.ui.Banner;
import perfchecker.app.window.ui.Space;
import perfchecker.app.window.ui.Ui;
import perfchecker.app.window.ui.Wording;
import perfchecker.core.items.ItemResult;
import perfchecker.core.items.ItemSample;
import perfchecker.core.items.TestItem;
import perfchecker.core.report.Units;

/// One item: what its last run gave, and its source.
final class ItemDetail extends BorderPane {
    private final TestsViewModel model;
    private List<TestItem> chosen = List.of();

    ItemDetail(TestsViewModel model, ObservableValue<List<TestItem>> selection) {
        this.model = model;
        setMinHeight(0);
        selection.subscribe(items -> {
            chosen = items;
            setCenter(items.size() == 1 ? source(items.getFirst()) : hint(items));
            describe();
        });
        model.statusChanges.subscribe(this::describe);
    }

    private static Node hint(List<TestItem> items) {
        return Ui.muted(
                items.isEmpty()
                        ? "Select an item to see its result and its source."
                        : Wording.count(items.size(), "item") + " selected. Enter runs them.");
    }

    private static Node source(TestItem item) {
        CodeView code = CodeView.source(item.block().source().text(), "Source of " + item.file());
        code.annotate(_ -> "", item.line());
        return code;
    }

    private void describe() {
        if (chosen.size() != 1) {
            setTop(null);
            return;
        }
        TestItem item = chosen.getFirst();
        Label place = Ui.label(item.block().place(), "mono");
        place.setId("item-place");
        Button open = Ui.button("Open in editor", Feather.EXTERNAL_LINK, () -> model.openInEditor(item), Styles.SMALL);
        VBox top = Ui.column(Space.XS, Ui.row(Space.M, Ui.growing(place), open), Ui.paragraph(facts(item), "caption"));
        model.resultOf(item)
                .map(result -> result.deciding().message())
                .filter(message -> !message.isEmpty())
                .ifPresent(message ->
                        top.getChildren().add(new Banner(model.statusOf(item).tone(), message)));
        setTop(Ui.styled(top, "strip-of-controls"));
    }

    private String facts(TestItem item) {
        if (!item.isMeasured()) {
            return "It is tagged test_only, so it is never measured.";
        }
        return model.resultOf(item).map(ItemDetail::facts).orElse("It has not run yet.");
    }

    private static String facts(ItemResult result) {
        ItemSample.Counts counts = result.deciding().counts();
        return result.typicalCost()
                .map(cost ->
                        "%d passed, %d failed, %d errored, %d broken · %s, of which %s compiling · %s · loading packages took another %s · %s"
                                .formatted(
                                        counts.passes(),
                                        counts.failures(),
                                        counts.errors(),
                                        counts.broken(),
                                        Units.time(cost.seconds() * 1e9),
                                        Units.time(cost.compileSeconds() * 1e9),
                                        Units.bytes((double) cost.bytes()),
                                        Units.time(cost.loadSeconds() * 1e9),
                                        result.samples().size() == 1
                                                ? "1 sample"
                                                : "median of "
                                                        + result.samples().size()))
                .orElse(result.outcome().title() + ", so it has no time.");
    }
}
