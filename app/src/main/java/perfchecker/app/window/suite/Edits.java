package perfchecker.app.window.suite;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import perfchecker.core.suite.Arrangement;
import perfchecker.core.suite.UiConfig;

/// The draft, with the steps that led to it.
final class Edits {
    private static final int MOST_STEPS = 100;

    final ObjectProperty<Optional<Draft>> draft = new SimpleObjectProperty<>(Optional.empty());
    final BooleanProperty canUndo = new SimpleBooleanProperty();
    final BooleanProperty canRedo = new SimpleBooleanProperty();
    final BooleanProperty unsaved = new SimpleBooleanProperty();

    private final List<Draft> steps = new ArrayList<>();
    private int current = -1;
    private int saved = -1;

    /// Forgets all steps.
    void start(Optional<Draft> first) {
        steps.clear();
        first.ifPresent(steps::add);
        saved = steps.size() - 1;
        moveTo(saved);
    }

    void add(Draft next) {
        steps.subList(current + 1, steps.size()).clear();
        saved = saved > current ? -1 : saved;
        steps.add(next);
        if (steps.size() > MOST_STEPS) {
            steps.removeFirst();
            saved--;
        }
        moveTo(steps.size() - 1);
    }

    void arrange(UnaryOperator<Arrangement> change) {
        draft.get().ifPresent(now -> add(new Draft(now.config(), change.apply(now.arrangement()))));
    }

    void configure(UnaryOperator<UiConfig> change) {
        draft.get().ifPresent(now -> add(new Draft(change.apply(now.config()), now.arrangement())));
    }

    void undo() {
        if (canUndo.get()) {
            moveTo(current - 1);
        }
    }

    void redo() {
        if (canRedo.get()) {
            moveTo(current + 1);
        }
    }

    void markSaved(Draft written) {
        saved = steps.lastIndexOf(written);
        moveTo(current);
    }

    private void moveTo(int step) {
        current = step;
        draft.set(step < 0 ? Optional.empty() : Optional.of(steps.get(step)));
        canUndo.set(step > 0);
        canRedo.set(step < steps.size() - 1);
        unsaved.set(step != saved);
    }
}
