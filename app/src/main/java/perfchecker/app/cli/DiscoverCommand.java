package perfchecker.app.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        sortOptions = false,
        description = "List the scenarios, and the tests that could become scenarios. Runs no code.",
        footer = """

        Example:
          perfchecker discover --reports=out""")
final class DiscoverCommand implements Callable<Integer> {
    private final Context context;

    @Mixin
    DiscoveryOptions options = new DiscoveryOptions();

    DiscoverCommand(Context context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        return options.report(context, "discovery", found -> found);
    }
}
