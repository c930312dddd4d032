package perfchecker.app.window.suite;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import org.kordamp.ikonli.feather.Feather;
import perfchecker.app.window.runs.RunsViewModel;
import perfchecker.app.window.ui.Choice;
import perfchecker.app.window.ui.Form;
import perfchecker.app.window.ui.Overlay;
import perfchecker.app.window.ui.Pickers;
import perfchecker.app.window.ui.SearchDialog;
import perfchecker.app.window.ui.TypedNumbers;
import perfchecker.core.query.Condition;
import perfchecker.core.query.DocumentBlock;
import perfchecker.core.query.Query;

/// Lists, edits and exports the documentation blocks of the configuration.
record BlockDialogs(SuiteViewModel model, RunsViewModel runs, Overlay overlay) {
    void list() {
        List<DocumentBlock> blocks =
                model.edits.draft.get().map(draft -> draft.config().blocks()).orElse(List.of());
        var choices = new ArrayList<>(List.of(new Choice(
                Feather.PLUS,
                "New block…",
                "A section for your documentation",
                "",
                () -> edit(DocumentBlock.blank()))));
        if (!blocks.isEmpty()) {
            choices.add(new Choice(
                    Feather.DOWNLOAD,
                    "Export as Markdown…",
                    "From the run shown in Runs, or else the newest",
                    "",
                    () -> export(blocks)));
        }
        blocks.forEach(block -> choices.add(new Choice(
                Feather.FILE_TEXT,
                block.title(),
                "",
                block.id(),
                () -> model.inBackground(block::query, _ -> edit(block)))));
        new SearchDialog(overlay, "Documentation blocks", "Search blocks", query -> Choice.matching(choices, query))
                .open();
    }

    private void export(List<DocumentBlock> blocks) {
        Pickers.fileToSave(overlay, "performance.md")
                .ifPresent(file -> runs.exportBlocks(blocks, file, model.problem::set));
    }

    private void edit(DocumentBlock block) {
        Query query = block.query();
        var form = new Form(overlay);
        TextField id = form.text("Id", block.id(), "parse-time");
        TextField title = form.text("Title", block.title(), "");
        Supplier<List<String>> views = form.ticks("Views", DocumentBlock.VIEWS, block.views());
        var conditions =
                new TextArea(query.where().stream().map(Condition::text).collect(Collectors.joining("\n")));
        conditions.setPromptText("One a line, such as: metric prefix julia.alloc");
        conditions.setPrefRowCount(3);
        form.add("Conditions", conditions);
        TextField order = form.text(
                "Order by",
                query.orderBy().stream().map(Query.Ordering::text).collect(Collectors.joining(", ")),
                "feature, value desc");
        TextField limit = form.text("Most rows", query.limit() == 0 ? "" : Integer.toString(query.limit()), "all");
        Runnable apply = () -> {
            var typed = new Query(
                    views.get().stream().filter(Query.RESOURCES::contains).toList(),
                    conditions
                            .getText()
                            .lines()
                            .filter(line -> !line.isBlank())
                            .map(Condition::typed)
                            .toList(),
                    Stream.of(order.getText().split(",", -1))
                            .filter(part -> !part.isBlank())
                            .map(Query.Ordering::typed)
                            .toList(),
                    limit.getText().isBlank()
                            ? 0
                            : TypedNumbers.whole("Most rows", limit.getText(), 0, Integer.MAX_VALUE));
            DocumentBlock changed =
                    block.with(id.getText().strip(), title.getText().strip(), views.get(), typed);
            model.edits.configure(config -> config.withBlock(block.id(), changed));
        };
        form.open(
                "Documentation block",
                apply,
                block.id().isEmpty() ? null : () -> model.edits.configure(config -> config.withoutBlock(block.id())));
    }
}
