package perfchecker.app.cli;

import java.util.concurrent.Callable;
import perfchecker.core.discovery.Sync;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        sortOptions = false,
        description = "List where the CI matrices could run each scenario. Edits nothing.",
        footer = """

        Example:
          perfchecker sync --previous=out/discovery.json""")
final class SyncCommand implements Callable<Integer> {
    private final Context context;

    @Mixin
    DiscoveryOptions options = new DiscoveryOptions();

    SyncCommand(Context context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        return options.report(context, "sync", Sync::new);
    }
}
