package perfchecker.app.window.advisor;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import perfchecker.core.advisor.AdvisorConfig;
import perfchecker.core.advisor.AdvisorFile;
import perfchecker.core.advisor.McpRevision;
import perfchecker.core.advisor.Offer;
import perfchecker.core.advisor.Protocol;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// What is typed on the connection screen. Its texts go by the keys of the advisor file.
final class ConnectionForm {
    private static final Set<String> JSON_KEYS =
            Set.of("timeout", "max_tokens", "max_evidence_chars", "mcp_arguments", "implementation_arguments");
    private static final List<String> SHARED = List.of("timeout", "max_evidence_chars", "instructions");
    private static final List<String> WEB = List.of("endpoint", "api_key_env");
    private static final List<String> MODEL = List.of("model", "max_tokens");
    private static final List<String> SERVER = List.of("command", "directory");
    private static final List<String> TOOLS = List.of(
            "mcp_tool",
            "mcp_prompt_argument",
            "mcp_arguments",
            "implementation_tool",
            "implementation_prompt_argument",
            "implementation_workspace_argument",
            "implementation_arguments");

    final ObjectProperty<Protocol> protocol = new SimpleObjectProperty<>(Protocol.MCP_STDIO);
    final ObjectProperty<McpRevision> revision = new SimpleObjectProperty<>(McpRevision.STATELESS);
    final BooleanProperty allowRemote = new SimpleBooleanProperty();
    final BooleanProperty structured = new SimpleBooleanProperty();
    /// One argument a line.
    final StringProperty commandArguments = new SimpleStringProperty("");

    private final Map<String, StringProperty> texts = new HashMap<>();

    StringProperty text(String key) {
        return texts.computeIfAbsent(key, _ -> new SimpleStringProperty(""));
    }

    /// The endpoint that an empty field stands for.
    static String usualEndpoint(Protocol protocol) {
        return switch (protocol) {
            case OLLAMA -> "http://127.0.0.1:11434/api/chat";
            case MCP_HTTP -> "http://127.0.0.1:8081/mcp";
            default -> Json.text(AdvisorFile.defaults(), "endpoint");
        };
    }

    /// Shows the keys of an advisor file, which need not be valid.
    void fill(JsonNode document) {
        protocol.set(
                Json.constant(Protocol.class, document.path("protocol").stringValue("chat_completions"), "`protocol`"));
        boolean older = Json.text(document, "mcp_version").equals(McpRevision.WITH_SESSIONS.date());
        revision.set(older ? McpRevision.WITH_SESSIONS : McpRevision.STATELESS);
        allowRemote.set(document.path("allow_remote").booleanValue(false));
        structured.set(Json.text(document, "mcp_response").equals("structured"));
        commandArguments.set(String.join("\n", Json.toStrings(document.path("command_arguments"))));
        Stream.of(SHARED, WEB, MODEL, SERVER, TOOLS).flatMap(List::stream).forEach(key -> {
            JsonNode value = document.path(key);
            text(key).set(value.isMissingNode() ? "" : value.stringValue(CanonicalJson.write(value)));
        });
    }

    /// Takes only the fields that the protocol shows. An empty one means the default.
    AdvisorConfig toConfig() {
        Protocol chosen = protocol.get();
        ObjectNode document = Json.object().put("protocol", Json.key(chosen));
        copy(SHARED, document);
        if (!chosen.startsProgram()) {
            copy(WEB, document.put("endpoint", usualEndpoint(chosen)).put("allow_remote", allowRemote.get()));
        }
        if (chosen.isModel()) {
            copy(MODEL, document);
        }
        if (chosen.isMcp()) {
            document.put("mcp_version", revision.get().date())
                    .put("mcp_response", structured.get() ? "structured" : "text");
            copy(TOOLS, document);
        }
        if (chosen == Protocol.MCP_STDIO) {
            copy(SERVER, document);
            document.set(
                    "command_arguments",
                    Json.strings(commandArguments
                            .get()
                            .lines()
                            .filter(line -> !line.isBlank())
                            .toList()));
        } else if (chosen == Protocol.CODEX) {
            copy(List.of("command"), document);
        }
        return AdvisorFile.parse(document);
    }

    private void copy(List<String> keys, ObjectNode document) {
        for (String key : keys) {
            String text = Objects.toString(text(key).get(), "").strip();
            if (!text.isEmpty() && JSON_KEYS.contains(key)) {
                document.set(key, Json.parse(text.getBytes(UTF_8), "`" + key + "`"));
            } else if (!text.isEmpty()) {
                document.put(key, text);
            }
        }
    }

    void chooseAdviceTool(Offer.Tool tool) {
        text("mcp_tool").set(tool.name());
        chooseArgument("mcp_prompt_argument", "prompt", tool.textArguments());
    }

    void chooseImplementationTool(Offer.Tool tool) {
        text("implementation_tool").set(tool.name());
        var free = new ArrayList<>(tool.textArguments());
        free.remove("workspace");
        String prompt = chooseArgument("implementation_prompt_argument", "prompt", free);
        chooseArgument(
                "implementation_workspace_argument",
                "workspace",
                tool.textArguments().stream()
                        .filter(name -> !name.equals(prompt))
                        .toList());
    }

    private String chooseArgument(String key, String usual, List<String> offered) {
        String name = offered.isEmpty() || offered.contains(usual) ? usual : offered.getFirst();
        text(key).set(name);
        return name;
    }
}
