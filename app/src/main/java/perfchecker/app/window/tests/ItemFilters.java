package perfchecker.app.window.tests;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import perfchecker.app.window.ui.Pickers;
import perfchecker.app.window.ui.Space;
import perfchecker.app.window.ui.Ui;
import perfchecker.app.window.ui.Wording;
import perfchecker.core.items.ItemFilter;

/// The search, the tag filters and the number of samples.
final class ItemFilters extends HBox {
    private static final List<Integer> SAMPLE_COUNTS = List.of(1, 3, 5, 10);

    private final TestsViewModel model;

    ItemFilters(TestsViewModel model) {
        super(Space.S);
        this.model = model;
        TextField search = Ui.textField("item-search", model.search, "Search names and files");
        search.setAccessibleText("Search test items");
        getChildren()
                .addAll(
                        Ui.growing(search),
                        tagMenu(
                                "With tags",
                                ItemFilter::tags,
                                (old, tags) -> new ItemFilter(tags, old.excludedTags(), List.of())),
                        tagMenu(
                                "Without tags",
                                ItemFilter::excludedTags,
                                (old, tags) -> new ItemFilter(old.tags(), tags, List.of())),
                        samples());
    }

    private MenuButton tagMenu(
            String title,
            Function<ItemFilter, List<String>> ticked,
            BiFunction<ItemFilter, List<String>, ItemFilter> change) {
        MenuButton menu = Pickers.menu(title, Feather.TAG);
        model.tags
                .map(ticked)
                .subscribe(tags -> menu.setText(tags.isEmpty() ? title : title + " (" + tags.size() + ")"));
        model.discovery.subscribe(_ -> {
            menu.getItems().clear();
            for (String tag : model.knownTags()) {
                var entry = new CheckMenuItem(tag);
                entry.setMnemonicParsing(false);
                entry.setSelected(ticked.apply(model.tags.get()).contains(tag));
                entry.setOnAction(_ -> model.tags.set(change.apply(model.tags.get(), tickedIn(menu))));
                menu.getItems().add(entry);
            }
            menu.setDisable(menu.getItems().isEmpty());
        });
        return menu;
    }

    private static List<String> tickedIn(MenuButton menu) {
        return menu.getItems().stream()
                .filter(entry -> ((CheckMenuItem) entry).isSelected())
                .map(MenuItem::getText)
                .toList();
    }

    private MenuButton samples() {
        MenuButton menu = Pickers.menu("", Feather.REPEAT);
        menu.textProperty().bind(model.samples.map(count -> Wording.count(count.intValue(), "sample")));
        SAMPLE_COUNTS.forEach(count -> menu.getItems()
                .add(Pickers.item(Wording.count(count, "sample") + " of each item", () -> model.samples.set(count))));
        return menu;
    }
}
