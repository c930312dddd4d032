package perfchecker.mcp.provider;

import io.modelcontextprotocol.modern.client.transport.StdioMcpClientTransport;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perfchecker.core.UserError;
import perfchecker.core.advisor.Deadline;
import perfchecker.core.advisor.Ending;
import perfchecker.core.advisor.McpRevision;
import perfchecker.core.advisor.Offer;
import perfchecker.core.advisor.Program;
import perfchecker.core.advisor.Prompt;
import perfchecker.core.advisor.Provider;
import perfchecker.core.advisor.ProviderFailure;
import perfchecker.core.advisor.Reply;

/// An MCP server that runs as a child. It starts on discovery, and lives until it is stopped or breaks the protocol.
final class McpOverStdio implements Provider {
    private static final Duration LAST_WORDS = Duration.ofMillis(500);

    private final McpRevision revision;
    private final Program program;
    private final Host host;
    private volatile @Nullable Server server;

    private record Server(Host.Running process, ServerOutput output, McpSession session) {}

    McpOverStdio(McpRevision revision, Program program, Host host) {
        this.revision = revision;
        this.program = program;
        this.host = host;
    }

    @Override
    public Offer discover(Deadline deadline) {
        Server running = server;
        if (running == null) {
            running = start();
            server = running;
        }
        return running.session.discover(deadline);
    }

    @Override
    public Reply ask(Prompt prompt, Deadline deadline) {
        Server running = server;
        if (running == null) {
            throw new ProviderFailure(Ending.UNAVAILABLE, "The server is not running. Connect it again.");
        }
        return running.session.ask(prompt, deadline);
    }

    @Override
    public boolean isReady() {
        Server running = server;
        return running != null && running.output.isSound();
    }

    @Override
    public boolean stop() {
        Server running = server;
        if (running == null) {
            return true;
        }
        if (!running.process.kill()) {
            return false;
        }
        running.session.close();
        server = null;
        return true;
    }

    private Server start() {
        Path directory = program.directory().isEmpty() ? host.scratchFolder() : Path.of(program.directory());
        if (!Files.isDirectory(directory)) {
            throw new ProviderFailure(Ending.UNAVAILABLE, "The server's directory " + directory + " does not exist.");
        }
        Host.Running process = host.start(
                Stream.concat(Stream.of(program.command()), program.arguments().stream())
                        .toList(),
                directory);
        var output = new ServerOutput(process.stdout());
        McpSession session = switch (revision) {
            case WITH_SESSIONS -> new SessionClient(new LineTransport(output, process.stdin()));
            case STATELESS -> {
                StdioMcpClientTransport transport = StdioMcpClientTransport.builder(output, process.stdin())
                        .jsonMapper(McpSession.MAPPER)
                        .start();
                var client = new StatelessClient(transport, transport::close);
                output.onResult(client::noteAnswerTo);
                yield client;
            }
        };
        output.whenBroken(session::fail);
        return new Server(process, output, session.explainingWith(failure -> explain(failure, process, output)));
    }

    private UserError explain(Throwable failure, Host.Running process, ServerOutput output) {
        Optional<UserError> fault = output.fault();
        if (fault.isPresent()) {
            return fault.get();
        }
        OptionalInt exitCode =
                failure instanceof McpSession.ToolFailure ? OptionalInt.empty() : process.waitFor(LAST_WORDS);
        if (exitCode.isPresent()) {
            return new ProviderFailure(
                    Ending.UNAVAILABLE,
                    program.command() + " ended with exit code " + exitCode.getAsInt() + " before it answered."
                            + Failures.quoteEnd(output.banner() + process.errors()));
        }
        return Failures.explain(failure, program.command(), UnaryOperator.identity());
    }
}
