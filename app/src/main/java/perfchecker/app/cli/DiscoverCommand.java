package perfchecker.app.cli;

import picocli.CommandLine.Command;

@Command(hidden = true)
final class DiscoverCommand {
    DiscoverCommand(Context context) {}
}
