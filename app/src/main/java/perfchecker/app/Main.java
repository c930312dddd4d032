package perfchecker.app;

import perfchecker.app.cli.CliProcess;
import perfchecker.app.window.FxDesktop;
import perfchecker.core.settings.UserFolders;

/// The entry point. It is no JavaFX application, so the command line starts without a display.
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        var wiring = new Wiring(UserFolders.current());
        CliProcess.runAndExit(wiring::useCases, wiring::scenarioRunner, new FxDesktop(wiring::useCases), args);
    }
}
