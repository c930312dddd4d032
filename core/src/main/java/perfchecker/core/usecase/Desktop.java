package perfchecker.core.usecase;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import perfchecker.core.judge.JudgeRequest;

/// The window, as the command line sees it. Only [#open] loads JavaFX.
public interface Desktop {
    boolean hasDisplay();

    /// Blocks until the last window closes, unless an app that is running takes the folder over.
    ///
    /// @param folder null for the welcome screen
    /// @param view the name of the screen to show; null for the usual one
    /// @param comparison started at once, when not null
    void open(@Nullable Path folder, @Nullable String view, @Nullable JudgeRequest comparison);
}
