package perfchecker.app.window.ui;

import java.util.Locale;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/// What a colour means. Each has an icon, so that colour is never the only signal.
public enum Tone {
    GOOD(Feather.CHECK_CIRCLE),
    BAD(Feather.ALERT_OCTAGON),
    CAUTION(Feather.ALERT_TRIANGLE),
    NEUTRAL(Feather.MINUS_CIRCLE),
    INFO(Feather.INFO);

    private final Feather icon;

    Tone(Feather icon) {
        this.icon = icon;
    }

    /// Sets `-color-verdict` and `-color-verdict-subtle` for a node and its children.
    public String styleClass() {
        return "tone-" + name().toLowerCase(Locale.ROOT);
    }

    public FontIcon icon() {
        return Ui.styled(new FontIcon(icon), styleClass(), "toned");
    }
}
