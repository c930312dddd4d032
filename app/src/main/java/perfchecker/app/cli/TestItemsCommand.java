package perfchecker.app.cli;

import picocli.CommandLine.Command;

@Command(hidden = true)
final class TestItemsCommand {
    TestItemsCommand(Context context) {}
}
