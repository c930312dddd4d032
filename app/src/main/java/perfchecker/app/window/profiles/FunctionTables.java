package perfchecker.app.window.profiles;

import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import perfchecker.app.window.ui.Background;
import perfchecker.app.window.ui.Ui;
import perfchecker.core.compare.Quantity;
import perfchecker.core.profile.CallProfile;
import perfchecker.core.profile.Frame;
import perfchecker.core.profile.FrameCost;
import perfchecker.core.profile.StackOptions;
import perfchecker.core.profile.Stacks;

/// Every function with its cost, beside the callers and callees of the selected one.
final class FunctionTables extends BorderPane {
    private static final double SIDE_WIDTH = 300;

    /// The functions of a profile. By their total, the wrappers around the workload would come first.
    record Costs(Quantity quantity, Stacks stacks, List<FrameCost> functions) {
        Costs(CallProfile profile) {
            this(profile.quantity(), new StackOptions(false, false, false, "").apply(profile.stacks()));
        }

        private Costs(Quantity quantity, Stacks byFunction) {
            this(
                    quantity,
                    byFunction,
                    FrameCost.of(byFunction).stream()
                            .sorted(Comparator.comparingDouble(FrameCost::self).reversed())
                            .toList());
        }
    }

    FunctionTables(Costs costs, Background background, Consumer<Frame> onSelect) {
        CostTable<FrameCost> callers = neighbours("Called by", costs, onSelect);
        CostTable<FrameCost> callees = neighbours("Calls", costs, onSelect);
        var latest = new SimpleObjectProperty<Frame>();
        Consumer<Frame> select = frame -> {
            latest.set(frame);
            onSelect.accept(frame);
            background.run(
                    () -> List.of(
                            FrameCost.around(costs.stacks, frame, true), FrameCost.around(costs.stacks, frame, false)),
                    both -> {
                        if (frame.equals(latest.get())) {
                            callers.getItems().setAll(both.getFirst());
                            callees.getItems().setAll(both.getLast());
                        }
                    },
                    _ -> {});
        };
        CostTable<FrameCost> all = new CostTable<>("Functions", costs.functions, FrameCost::frame, select)
                .text("Function", 160, cost -> cost.frame().function())
                .number("Total", FrameCost::total, costs.quantity::format)
                .number("Self", FrameCost::self, costs.quantity::format)
                .place("File", cost -> cost.frame().file());
        all.getSelectionModel().selectFirst();
        VBox side = Ui.column(0, Ui.growing(callers), Ui.growing(callees));
        side.setPrefWidth(SIDE_WIDTH);
        setCenter(all);
        setRight(side);
    }

    private static CostTable<FrameCost> neighbours(String title, Costs costs, Consumer<Frame> onSelect) {
        CostTable<FrameCost> table = new CostTable<>(title, List.of(), FrameCost::frame, onSelect);
        table.setPrefHeight(0);
        return table.text(title, 170, cost -> cost.frame().function())
                .number("Cost", FrameCost::total, costs.quantity::format);
    }
}
