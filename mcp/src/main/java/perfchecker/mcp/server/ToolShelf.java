package perfchecker.mcp.server;

import io.modelcontextprotocol.modern.McpSchema.CallToolOutcome;
import io.modelcontextprotocol.modern.McpSchema.Tool;
import io.modelcontextprotocol.modern.server.McpAsyncResponse;
import io.modelcontextprotocol.modern.server.McpRequestContext;
import io.modelcontextprotocol.modern.server.feature.McpAsyncTool;
import io.modelcontextprotocol.modern.server.feature.McpAsyncToolRepository;
import io.modelcontextprotocol.modern.server.feature.ToolsPage;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import perfchecker.core.Job;
import reactor.core.publisher.Mono;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/// Joins each tool's description and schemas, which are in a JSON file of its name, to what it does.
final class ToolShelf implements McpAsyncToolRepository {
    private final Calls calls;
    private final List<McpAsyncTool> tools;

    ToolShelf(Measuring measuring, SavedResults saved, Calls calls) {
        this.calls = calls;
        this.tools = List.of(
                queued("list_cases", measuring::listCases),
                queued("judge", measuring::judge),
                queued("profile", measuring::profile),
                queued("diagnose", measuring::diagnose),
                queued("bisect", measuring::bisect),
                tool("read_result", given -> McpAsyncResponse.streaming(_ -> calls.atOnce(() -> saved.read(given)))));
    }

    private McpAsyncTool queued(String name, BiFunction<Arguments, Job, JsonNode> work) {
        return tool(
                name,
                given -> McpAsyncResponse.streaming(notifier -> calls.inTurn(job -> work.apply(given, job), notifier)));
    }

    private static McpAsyncTool tool(String name, Function<Arguments, McpAsyncResponse<CallToolOutcome>> call) {
        JsonMapper mapper = JsonMapper.shared();
        Tool definition = mapper.readValue(ToolShelf.class.getResourceAsStream(name + ".json"), Tool.class);
        return McpAsyncTool.of(definition, (_, request) -> {
            JsonNode given = mapper.valueToTree(Objects.requireNonNullElse(request.arguments(), Map.of()));
            return Mono.just(call.apply(new Arguments(given)));
        });
    }

    @Override
    public Mono<ToolsPage> list(McpRequestContext context, @Nullable String cursor) {
        return Mono.just(
                ToolsPage.of(tools.stream().map(McpAsyncTool::definition).toList()));
    }

    @Override
    public Mono<McpAsyncTool> find(McpRequestContext context, String name) {
        return Mono.justOrEmpty(tools.stream()
                .filter(tool -> tool.definition().name().equals(name))
                .findFirst());
    }
}
