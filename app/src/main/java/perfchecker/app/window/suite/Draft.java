package perfchecker.app.window.suite;

import perfchecker.core.suite.Arrangement;
import perfchecker.core.suite.UiConfig;

/// The suite as it stands in the editor. The arrangement reaches the configuration when that is saved.
record Draft(UiConfig config, Arrangement arrangement) {
    UiConfig toSave() {
        return config.with(arrangement);
    }
}
