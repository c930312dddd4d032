package perfchecker.app.window;

import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import perfchecker.core.OperatingSystem;
import perfchecker.core.judge.JudgeRequest;
import perfchecker.core.usecase.Desktop;
import perfchecker.core.usecase.UseCases;

/// The JavaFX window. This class itself names no JavaFX type, so asking it for a display costs nothing.
public final class FxDesktop implements Desktop {
    private final Supplier<UseCases> useCases;

    public FxDesktop(Supplier<UseCases> useCases) {
        this.useCases = useCases;
    }

    /// JavaFX speaks X11 on Linux, also under Wayland.
    @Override
    public boolean hasDisplay() {
        return OperatingSystem.CURRENT != OperatingSystem.LINUX
                || !System.getenv().getOrDefault("DISPLAY", "").isEmpty();
    }

    @Override
    public void open(@Nullable Path folder, @Nullable JudgeRequest comparison) {
        Launcher.run(useCases, folder, comparison);
    }
}
