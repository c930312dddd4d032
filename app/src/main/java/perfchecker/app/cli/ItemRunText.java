package perfchecker.app.cli;

import java.util.function.Function;
import perfchecker.core.items.ItemRun;
import perfchecker.core.items.ItemSample;
import perfchecker.core.report.Phrases;
import perfchecker.core.report.Units;

/// A run of test items, for people.
final class ItemRunText {
    private ItemRunText() {}

    static String of(ItemRun run, Terminal terminal) {
        var text = new StringBuilder(new TextTable<>(run.entries())
                .column("Item", TextTable.Align.LEFT, entry -> entry.item().name())
                .column(
                        "Result",
                        TextTable.Align.LEFT,
                        entry -> entry.result().outcome().title())
                .column(
                        "Passes",
                        TextTable.Align.RIGHT,
                        entry -> Integer.toString(
                                entry.result().deciding().counts().passes()))
                .column("Time", TextTable.Align.RIGHT, entry -> cost(entry, cost -> Units.time(cost.seconds() * 1e9)))
                .column(
                        "Compiling",
                        TextTable.Align.RIGHT,
                        entry -> cost(entry, cost -> Units.time(cost.compileSeconds() * 1e9)))
                .column(
                        "Memory",
                        TextTable.Align.RIGHT,
                        entry -> cost(entry, cost -> Units.bytes((double) cost.bytes())))
                .column(
                        "Source",
                        TextTable.Align.LEFT,
                        entry -> entry.item().block().place())
                .render(terminal, "Memory", "Source"));
        for (ItemRun.Entry entry : run.entries()) {
            String message = entry.result().deciding().message();
            if (!message.isEmpty()) {
                text.append("\n")
                        .append(Phrases.oneLine(entry.item().name()))
                        .append(":\n")
                        .append(message.indent(2));
            }
        }
        return text + "\n" + run.summary() + " " + ItemRun.NOT_COMPARED;
    }

    private static String cost(ItemRun.Entry entry, Function<ItemSample.Cost, String> format) {
        return entry.result().typicalCost().map(format).orElse("");
    }
}
