package perfchecker.window;

import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.core.judge.MeasureOptions;
import perfchecker.core.settings.FolderSettings;
import perfchecker.core.settings.Settings;
import perfchecker.core.settings.UserFolders;

/// A fresh set of windows over in-memory use cases for each test.
abstract class WindowFixture {
    final InMemoryWorkbench workbench = new InMemoryWorkbench();
    WindowDriver window;
    Path root;

    @TempDir
    Path home;

    @BeforeEach
    void startWindows() throws TimeoutException {
        root = home.resolve("Words");
        window = new WindowDriver(workbench.useCases(), UserFolders.under(home));
    }

    @AfterEach
    void closeWindows() {
        window.close();
    }

    void openTrusted() {
        var trusted = new FolderSettings(true, MeasureOptions.DEFAULTS);
        workbench.settings.set(new Settings(null, Settings.DEFAULTS.cacheLimitBytes(), Map.of(root, trusted)));
        window.start(root, null);
        window.awaitText("Last verdict");
    }

    void openOnVerdict() {
        window.start(root, InMemoryWorkbench.request(root));
        window.awaitText("1 of 4 cases got slower");
    }
}
