package perfchecker.e2e;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.TimeoutException;
import perfchecker.app.Wiring;
import perfchecker.core.judge.MeasureOptions;
import perfchecker.core.settings.FolderSettings;
import perfchecker.core.settings.Settings;
import perfchecker.core.settings.SettingsFile;
import perfchecker.core.settings.UserFolders;
import perfchecker.core.source.PackageFolder;
import perfchecker.window.WindowDriver;

/// Opens the real window on a package whose code may run.
final class TrustedWindow {
    static final Duration JULIA_PATIENCE = Duration.ofMinutes(4);

    private TrustedWindow() {}

    static WindowDriver open(SamplePackage sample, Path settingsFolder) throws TimeoutException {
        var folders = new UserFolders(
                settingsFolder, UserFolders.under(SamplePackage.HOME).cache());
        var trusted = Map.of(PackageFolder.locate(sample.root), new FolderSettings(true, MeasureOptions.DEFAULTS));
        new SettingsFile(folders).update(_ -> new Settings(null, Settings.DEFAULTS.cacheLimitBytes(), trusted));
        var window = new WindowDriver(Wiring.useCases(folders), folders);
        window.start(sample.root, null);
        return window;
    }
}
