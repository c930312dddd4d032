package perfchecker.app.cli;

import picocli.CommandLine.Command;

@Command(hidden = true)
final class ChatCommand {
    ChatCommand(Context context) {}
}
