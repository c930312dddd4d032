package perfchecker.app.cli;

import picocli.CommandLine.Command;

@Command(hidden = true)
final class NetworkCommand {
    NetworkCommand(Context context) {}
}
