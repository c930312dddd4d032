package perfchecker.app.window;

import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import perfchecker.app.window.workspace.Place;
import perfchecker.core.OperatingSystem;
import perfchecker.core.json.Json;
import perfchecker.core.judge.JudgeRequest;
import perfchecker.core.settings.UserFolders;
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
    public void open(@Nullable Path folder, @Nullable String view, @Nullable JudgeRequest comparison) {
        var request = new RunningApp.Request(folder, view == null ? null : Json.constant(Place.class, view, "view"));
        var runningApp = new RunningApp(UserFolders.current(), System.getenv().getOrDefault("DISPLAY", ""));
        if (comparison != null || !runningApp.handOver(request)) {
            Launcher.run(useCases, runningApp, request, comparison);
        }
    }
}
