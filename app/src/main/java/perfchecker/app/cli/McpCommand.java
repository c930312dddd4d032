package perfchecker.app.cli;

import picocli.CommandLine.Command;

@Command(hidden = true)
final class McpCommand {
    McpCommand(Context context) {}
}
