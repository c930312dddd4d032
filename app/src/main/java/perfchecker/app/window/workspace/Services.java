package perfchecker.app.window.workspace;

import perfchecker.app.window.state.WindowState;
import perfchecker.app.window.ui.Background;
import perfchecker.core.usecase.UseCases;

/// What all windows share.
public record Services(UseCases useCases, Background background, WindowState state) {
    /// A size or theme that cannot be saved is not worth a message.
    public void saveState() {
        background.perform(state.saving(), () -> {}, _ -> {});
    }
}
