package perfchecker.core.usecase;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import perfchecker.core.judge.JudgeRequest;

/// The window, as the command line sees it. Only [#open] loads JavaFX.
public interface Desktop {
    boolean hasDisplay();

    /// Blocks until the last window closes.
    ///
    /// @param folder null for the welcome screen
    /// @param comparison started at once, when not null
    void open(@Nullable Path folder, @Nullable JudgeRequest comparison);
}
