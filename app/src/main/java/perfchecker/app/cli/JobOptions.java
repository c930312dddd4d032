package perfchecker.app.cli;

import picocli.CommandLine.Option;

/// The options of every command that starts Julia.
final class JobOptions {
    @Option(
            names = "--allow-downloads",
            description = "Let Julia download missing packages. Without it, a terminal asks and anything else refuses.")
    boolean allowDownloads;

    @Option(names = "--verbose", description = "Copy the output of Julia's processes to stderr.")
    boolean verbose;

    /// For a command that downloads nothing, and so has no such option.
    static JobOptions withoutDownloads(boolean verbose) {
        var options = new JobOptions();
        options.verbose = verbose;
        return options;
    }
}
