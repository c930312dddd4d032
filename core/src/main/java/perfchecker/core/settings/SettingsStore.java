package perfchecker.core.settings;

import java.util.function.UnaryOperator;

/// Keeps the user's settings.
public interface SettingsStore {
    Settings load();

    void update(UnaryOperator<Settings> change);
}
