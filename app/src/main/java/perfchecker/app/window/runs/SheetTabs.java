package perfchecker.app.window.runs;

import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.BorderPane;
import perfchecker.app.window.ui.Banner;
import perfchecker.app.window.ui.Space;
import perfchecker.app.window.ui.TextTableView;
import perfchecker.app.window.ui.Tone;
import perfchecker.app.window.ui.Ui;
import perfchecker.core.sheet.Sheet;

/// A result that is one document: its cautions, which stay in view, above a tab for each table.
final class SheetTabs extends BorderPane {
    SheetTabs(Sheet sheet) {
        var tabs = new TabPane();
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        for (Sheet.Section section : sheet.sections()) {
            tabs.getTabs()
                    .add(new Tab(
                            section.title(), new TextTableView(section.table(), section.title(), section.whenEmpty())));
        }
        if (!sheet.cautions().isEmpty()) {
            setTop(Ui.styled(
                    Ui.column(Space.S, new Banner(Tone.INFO, String.join("\n", sheet.cautions()))),
                    "strip-of-controls"));
        }
        setCenter(tabs);
    }
}
