package perfchecker.app.cli;

import picocli.CommandLine.Command;

@Command(hidden = true)
final class LiveCommand {
    LiveCommand(Context context) {}
}
