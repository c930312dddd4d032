package perfchecker.app.window.advisor;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.kordamp.ikonli.feather.Feather;
import perfchecker.app.window.ui.Banner;
import perfchecker.app.window.ui.Dialogs;
import perfchecker.app.window.ui.Overlay;
import perfchecker.app.window.ui.Pickers;
import perfchecker.app.window.ui.Space;
import perfchecker.app.window.ui.Tone;
import perfchecker.app.window.ui.Ui;
import perfchecker.core.advisor.Exhibit;
import perfchecker.core.usecase.Advisor;

/// Lets the user tick the evidence to send, and attach source.
final class EvidenceDialog {
    private static final double HEIGHT = 340;

    private EvidenceDialog() {}

    static void open(EvidenceViewModel model, Overlay overlay) {
        VBox list = Ui.column(Space.L);
        Subscription updates = model.shelves.subscribe(() -> list.getChildren().setAll(content(model)));
        model.reload();
        ScrollPane pane = Ui.scrolling(list);
        pane.setPrefHeight(HEIGHT);
        Node body = Ui.column(
                Space.M,
                Ui.muted("What you tick goes with every message. Source code goes only if you attach it."),
                Banner.forProblem(model.problem),
                Banner.whileAny(Tone.CAUTION, model.overflow),
                Ui.shownWhen(model.loading, Ui.muted("Reading the results…")),
                pane);
        Button attach = Ui.button(
                "Attach a source file…",
                Feather.FILE_PLUS,
                () -> Pickers.fileToOpen(pane).ifPresent(model::attach));
        Button done = Ui.button("Done", overlay::dismiss, Styles.ACCENT);
        overlay.open(Ui.styled(Dialogs.frame("Evidence", body, attach, done), "wide"), done, updates::unsubscribe);
    }

    private static List<Node> content(EvidenceViewModel model) {
        if (model.shelves.isEmpty()) {
            return List.of(Ui.emptyState(
                    Feather.INBOX,
                    "No results yet",
                    "Compare two revisions, record a profile or diagnose a scenario."));
        }
        return model.shelves.stream().map(shelf -> shelf(model, shelf)).toList();
    }

    private static Node shelf(EvidenceViewModel model, Advisor.Shelf shelf) {
        List<CheckBox> boxes =
                shelf.exhibits().stream().map(exhibit -> box(model, exhibit)).toList();
        Runnable toggleAll = () -> {
            boolean wanted = !boxes.stream().allMatch(CheckBox::isSelected);
            boxes.forEach(box -> box.setSelected(wanted));
        };
        Button all = Ui.button("All or none", toggleAll, Styles.SMALL, Styles.FLAT);
        all.setAccessibleText("Tick all or none of " + shelf.title());
        VBox column = Ui.column(Space.S, Ui.row(Space.S, Ui.growing(Ui.label(shelf.title(), "field-name")), all));
        column.getChildren().addAll(boxes);
        return column;
    }

    private static CheckBox box(EvidenceViewModel model, Exhibit exhibit) {
        var box = new CheckBox(exhibit.title());
        box.setMnemonicParsing(false);
        box.setSelected(model.picked.contains(exhibit));
        box.selectedProperty().subscribe((_, wanted) -> model.choose(exhibit, wanted));
        return box;
    }
}
