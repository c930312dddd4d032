package perfchecker.app.window.session;

import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import perfchecker.app.window.ui.Overlay;

/// For content that no style sheet reaches: a web page and a canvas.
public final class DarkTheme {
    private static final PseudoClass DARK = PseudoClass.getPseudoClass("dark");

    private DarkTheme() {}

    /// Whether the window with this root is dark.
    public static ObservableValue<Boolean> of(Overlay root) {
        return Bindings.createBooleanBinding(
                () -> root.getPseudoClassStates().contains(DARK), root.getPseudoClassStates());
    }
}
