package perfchecker.app.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import perfchecker.core.provider.LiveGame;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        customSynopsis = "perfchecker live --quality=SLUG [--root=DIR]",
        sortOptions = false,
        description = {
            "Measure the live graphics of the game Beautiful Landscape.",
            "Runs its perf/live_provider.jl for up to 15 minutes, and saves a bundle only if the result keeps the contract."
        },
        footer = "%nExit codes: 0 saved, 2 nothing was saved, 130 cancelled.")
final class LiveCommand implements Callable<Integer> {
    private final Context context;

    @Option(
            names = "--quality",
            required = true,
            paramLabel = "SLUG",
            description = "A profile of config/quality.toml.")
    String quality = "";

    @Mixin
    RootOption root = new RootOption();

    @Option(names = "--verbose", description = "Copy the game's error output to stderr.")
    boolean verbose;

    LiveCommand(Context context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        var game = new LiveGame(root.folder(context));
        Path bundle = context.runJob(
                JobOptions.withoutDownloads(verbose),
                job -> context.useCases().instruments().providers().live(game, quality, job));
        context.output().result("PERFCHECKER_LIVE_BUNDLE " + bundle + "\n");
        return ExitCode.SUCCESS;
    }
}
