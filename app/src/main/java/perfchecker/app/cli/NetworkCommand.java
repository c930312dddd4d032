package perfchecker.app.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import perfchecker.core.network.CommandTraffic;
import perfchecker.core.network.Isolation;
import perfchecker.core.store.Destinations;
import perfchecker.core.usecase.Network;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        customSynopsis = "perfchecker network [OPTIONS] -- COMMAND...",
        sortOptions = false,
        description = {
            "Count the network traffic of a command.",
            "Runs it in a Linux network namespace that has only a loopback of its own, and prints the result's path."
        },
        footer = """

                Exit code: the command's own; 124 after the timeout, 2 if no namespace can be had, 130 cancelled.

                Example:
                  perfchecker network -- julia --project test/server_and_client.jl""")
final class NetworkCommand implements Callable<Integer> {
    private final Context context;

    @Parameters(
            arity = "1..*",
            paramLabel = "COMMAND",
            description = "The program and its arguments. No shell reads them.")
    List<String> command = new ArrayList<>();

    @Option(names = "--output", paramLabel = "FILE", description = "Default: " + CommandTraffic.USUAL_FILE + ".")
    @Nullable
    Path output;

    @Option(names = "--include-output", description = "Keep the start of what the command prints in the result.")
    boolean includeOutput;

    @Option(names = "--directory", paramLabel = "DIR", description = "Where it starts. Default: the working directory.")
    @Nullable
    Path directory;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            converter = OptionValues.Seconds.class,
            description = "Default: 300.")
    Duration timeout = Duration.ofMinutes(5);

    @Option(names = "--external", description = "Let it reach this machine's networks, through slirp4netns.")
    boolean external;

    @Option(
            names = "--interface",
            paramLabel = "NAME",
            description = "What to count: lo, or with --external tap0 (the default there).")
    @Nullable
    String interfaceName;

    @Option(
            names = "--dns",
            paramLabel = "ADDRESS",
            split = ",",
            description = "Name servers for --external. Default: this machine's resolver.")
    List<String> nameServers = new ArrayList<>();

    @Option(names = "--provider", paramLabel = "NAME", description = "auto, linux_netns or, on Windows, wsl2_netns.")
    String provider = "auto";

    @Option(names = "--distribution", paramLabel = "NAME", description = "The WSL distribution. Default: WSL's own.")
    String distribution = "";

    @Option(names = "--verbose", description = "Copy the command's error output to stderr.")
    boolean verbose;

    NetworkCommand(Context context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        var isolation = new Isolation(
                provider.equals("auto")
                        ? Isolation.Provider.ofThisSystem()
                        : Json.constant(Isolation.Provider.class, provider, "--provider, unless it is auto,"),
                distribution,
                external,
                nameServers.stream().map(String::strip).toList());
        var request = new Network.Request(
                command,
                Objects.requireNonNullElse(directory, context.workingDirectory()),
                isolation,
                Objects.requireNonNullElse(interfaceName, isolation.interfaces().getFirst()),
                timeout,
                includeOutput);
        Path file =
                Objects.requireNonNullElse(output, context.workingDirectory().resolve(CommandTraffic.USUAL_FILE));
        Destinations.requireFile(file);
        CommandTraffic traffic = context.runJob(
                JobOptions.withoutDownloads(verbose),
                job -> context.useCases().instruments().network().measure(request, job));
        CanonicalJson.save(file, traffic.toJson());
        context.output().remark(traffic.summary());
        context.output().path(file);
        return traffic.exitCode();
    }
}
