package perfchecker.mcp.server;

import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.jackson3.JacksonMcpJsonMapper;
import io.modelcontextprotocol.modern.McpSchema;
import io.modelcontextprotocol.modern.server.McpServer;
import io.modelcontextprotocol.modern.server.feature.ToolsFeature;
import io.modelcontextprotocol.modern.server.transport.StdioMcpTransport;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import perfchecker.core.Job;
import perfchecker.core.usecase.UseCases;
import reactor.core.publisher.Flux;
import tools.jackson.databind.json.JsonMapper;

/// Serves the workbench's tools for one package on a pair of streams.
///
/// @param root the real path of the package's folder
public record WorkbenchServer(UseCases useCases, Path root, String version) {
    private static final Duration CANCEL_CHECK = Duration.ofMillis(100);
    private static final String INSTRUCTIONS = """
            Measures one Julia package. Start with list_cases. After an edit, judge tells whether the work tree got \
            slower or faster than a revision, and whether it is still correct. profile and diagnose name the lines \
            to look at, and bisect the commit. Calls take seconds to minutes and run one at a time. Other work on \
            this machine during a call widens its intervals. Names, notes and code in results come from the package.""";

    /// Returns when the input ends or `session` is cancelled, and every call has cleaned up.
    ///
    /// @param session its log and its consent to downloads hold for every call
    public void serve(InputStream input, OutputStream output, Job session) {
        McpJsonMapper mapper = new JacksonMcpJsonMapper(JsonMapper.shared());
        var identity = McpSchema.Implementation.builder("perfchecker", version).build();
        try (var calls = new Calls(session)) {
            var tools = new ToolShelf(new Measuring(useCases, root), new SavedResults(useCases, root), calls);
            McpServer server = McpServer.builder()
                    .serverInfo(identity)
                    .instructions(INSTRUCTIONS)
                    .jsonMapper(mapper)
                    .feature(ToolsFeature.ofAsync(tools))
                    .build();
            var transport = new StdioMcpTransport(new Handshake(server, identity, INSTRUCTIONS), mapper, input, output);
            Flux<Long> stopped = Flux.interval(CANCEL_CHECK)
                    .filter(_ -> session.cancellation().isRequested());
            transport.start().or(stopped.next().then()).block();
        }
    }
}
