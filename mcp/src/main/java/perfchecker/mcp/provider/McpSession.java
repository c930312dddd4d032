package perfchecker.mcp.provider;

import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.jackson3.JacksonMcpJsonMapper;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionException;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import perfchecker.core.UserError;
import perfchecker.core.advisor.Deadline;
import perfchecker.core.advisor.McpRevision;
import perfchecker.core.advisor.Offer;
import perfchecker.core.advisor.Prompt;
import perfchecker.core.advisor.ProviderFailure;
import perfchecker.core.advisor.Purpose;
import perfchecker.core.advisor.Reply;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import reactor.core.publisher.Mono;
import reactor.core.publisher.Sinks;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/// Discovery and tool calls, as both revisions of the protocol have them. The SDK has a client for each.
abstract sealed class McpSession permits SessionClient, StatelessClient {
    static final String CLIENT_NAME = "perfchecker-workbench";
    static final String CLIENT_VERSION = "1";
    /// Longer than any deadline, so that the SDK's own timers never decide.
    static final Duration NEVER = Duration.ofDays(1);

    private static final JsonMapper TREES = JsonMapper.shared();
    static final McpJsonMapper MAPPER = new JacksonMcpJsonMapper(TREES);

    private static final int MOST_PAGES = 32;
    private static final int MOST_TOOLS = 1024;

    private final McpRevision revision;
    private final Sinks.Empty<Object> broken = Sinks.empty();
    private Function<Throwable, UserError> explain = failure -> new UserError(failure.toString());
    private @Nullable JsonNode server;

    McpSession(McpRevision revision) {
        this.revision = revision;
    }

    /// Agrees on the revision, and gives the server's name and version.
    abstract Mono<JsonNode> open();

    abstract Mono<?> listTools(@Nullable String cursor);

    abstract Mono<?> callTool(JsonNode tool, Map<String, Object> arguments);

    /// Tells the server that we are leaving, without waiting long.
    abstract void close();

    final McpSession explainingWith(Function<Throwable, UserError> explanation) {
        explain = explanation;
        return this;
    }

    /// Fails the request that is waiting, and all later ones.
    final void fail(Throwable cause) {
        var _ = broken.tryEmitError(cause);
    }

    static JsonNode tree(@Nullable Object message) {
        return message == null ? Json.object() : TREES.valueToTree(message);
    }

    static <T> T fromTree(JsonNode tree, Class<T> type) {
        return TREES.treeToValue(tree, type);
    }

    static void requireTools(@Nullable Object capability) {
        if (capability == null) {
            throw new UserError("The server offers no tools.");
        }
    }

    final Offer discover(Deadline deadline) {
        JsonNode name = server != null ? server : handshake(deadline);
        server = name;
        var tools = new ArrayList<Offer.Tool>();
        String cursor = null;
        for (int page = 0; page < MOST_PAGES && tools.size() <= MOST_TOOLS; page++) {
            JsonNode listed = await(listTools(cursor), deadline);
            listed.path("tools").forEach(tool -> tools.add(toTool(tool)));
            cursor = Json.text(listed, "nextCursor");
            if (cursor.isEmpty() && tools.size() <= MOST_TOOLS) {
                return new Offer(name, List.copyOf(tools), List.of());
            }
        }
        throw new UserError("The server's list of tools is over the limit of 32 pages or 1,024 tools.");
    }

    private JsonNode handshake(Deadline deadline) {
        try {
            return await(open(), deadline);
        } catch (ProviderFailure e) {
            throw e;
        } catch (UserError e) {
            throw new UserError(
                    e.getMessage() + "\nMCP " + revision.date() + " was asked for, and no other revision is tried.", e);
        }
    }

    private static Offer.Tool toTool(JsonNode tool) {
        return new Offer.Tool(
                Json.requiredText(tool, "name", "A listed tool"),
                Json.text(tool, "description"),
                tool.path("inputSchema").isObject() ? tool.path("inputSchema") : Json.object(),
                tool.path("annotations").isObject() ? tool.path("annotations") : Json.object());
    }

    /// Calls the prompt's tool, once the server has listed it and none of its required arguments is missing.
    final Reply ask(Prompt prompt, Deadline deadline) {
        String name = prompt.tool().name();
        ObjectNode arguments = prompt.toolArguments();
        Offer offer = discover(deadline);
        offer.requireCallable(name, arguments.propertyNames());
        JsonNode tool = Json.object()
                .put("name", name)
                .set("inputSchema", offer.tool(name).orElseThrow().inputSchema());
        JsonNode result = await(callTool(tool, TREES.convertValue(arguments, new TypeReference<>() {})), deadline);
        String text = result.path("content")
                .valueStream()
                .filter(block -> block.path("text").isString())
                .map(block -> Json.text(block, "text"))
                .collect(Collectors.joining("\n"));
        if (result.path("isError").booleanValue(false)) {
            throw explain.apply(new ToolFailure(name, text));
        }
        JsonNode structured = result.path("structuredContent");
        boolean preferred = prompt.purpose() == Purpose.CARDS && structured.has("cards");
        return Reply.of(
                preferred || (text.isBlank() && !structured.isEmpty()) ? CanonicalJson.write(structured) : text);
    }

    private JsonNode await(Mono<?> answer, Deadline deadline) {
        try {
            return tree(
                    deadline.await(Mono.firstWithSignal(broken.asMono(), answer).toFuture()));
        } catch (CompletionException e) {
            throw explain.apply(e);
        }
    }

    /// A tool's own report of a failure. The server is still fit for the next request.
    static final class ToolFailure extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private final String tool;

        ToolFailure(String tool, String words) {
            super(words);
            this.tool = tool;
        }

        String tool() {
            return tool;
        }
    }
}
