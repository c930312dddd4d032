package perfchecker.core.advisor;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import perfchecker.core.UserError;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// Reads the advisor file: a flat JSON object in which every key is optional and an unknown key is an error.
public final class AdvisorFile {
    private static final String TOOL_NAME = "[A-Za-z0-9_.-]{0,128}";
    private static final String ARGUMENT_NAME = "[A-Za-z_][A-Za-z_0-9.-]*";
    private static final int MOST_ARGUMENT_BYTES = 12_000;
    private static final int MOST_INSTRUCTIONS = 5_000;
    private static final int LONGEST_TIMEOUT_SECONDS = 3_600;
    private static final int MODEL_SECONDS = 90;
    private static final int AGENT_SECONDS = 600;

    private final ObjectNode document = defaults();

    private AdvisorFile() {}

    /// The keys that PerfChecker.jl knows too.
    public static ObjectNode defaults() {
        return Json.object()
                .put("endpoint", "http://127.0.0.1:8081/v1/chat/completions")
                .put("allow_remote", false)
                .put("protocol", "chat_completions")
                .put("model", "local")
                .put("timeout", MODEL_SECONDS)
                .put("max_tokens", 2048)
                .put("max_evidence_chars", 12_000)
                .put("api_key_env", "")
                .put("provider_package", "")
                .put("instructions", "")
                .put("mcp_tool", "")
                .put("mcp_prompt_argument", "prompt")
                .put("mcp_version", McpRevision.STATELESS.date())
                .put("mcp_response", "text")
                .set("mcp_arguments", Json.object());
    }

    /// The keys that only the workbench knows. They are written only where they were given.
    private static ObjectNode additions() {
        return Json.object()
                .put("command", "")
                .put("directory", "")
                .put("implementation_tool", "")
                .put("implementation_prompt_argument", "prompt")
                .put("implementation_workspace_argument", "workspace")
                .set("implementation_arguments", Json.object())
                .set("command_arguments", Json.array());
    }

    public static AdvisorConfig read(Path file) {
        JsonNode document = Json.read(file);
        try {
            return parse(document);
        } catch (UserError e) {
            throw new UserError(file + ": " + e.getMessage(), e);
        }
    }

    public static AdvisorConfig parse(JsonNode given) {
        if (!given.isObject()) {
            throw new UserError("An advisor's configuration must be a JSON object.");
        }
        var file = new AdvisorFile();
        given.forEachEntry(file::adopt);
        if (!given.has("timeout") && file.protocol().startsProgram()) {
            file.document.put("timeout", AGENT_SECONDS);
        }
        return file.toConfig();
    }

    private void adopt(String key, JsonNode value) {
        JsonNode example = defaults().setAll(additions()).path(key);
        if (example.isMissingNode()) {
            throw new UserError("`" + key + "` is not a key of an advisor's configuration.");
        }
        if (example.getNodeType() != value.getNodeType()) {
            String kind = switch (example.getNodeType()) {
                case BOOLEAN -> "true or false";
                case NUMBER -> "a number";
                case OBJECT -> "a JSON object";
                case ARRAY -> "a list of texts";
                default -> "text in quotes";
            };
            throw new UserError("`" + key + "` must be " + kind + ".");
        }
        document.set(key, value);
    }

    private AdvisorConfig toConfig() {
        Protocol protocol = protocol();
        ToolChoice advice = tool("mcp_", document.path("mcp_arguments"));
        ToolChoice implementation = tool("implementation_", advice.arguments());
        return new AdvisorConfig(
                protocol,
                endpoint(protocol),
                program(protocol),
                McpRevision.of(text("mcp_version")),
                matching("model", "(?s).*\\S.*", "a name that is not blank"),
                timeout(),
                whole("max_tokens", 1, 4096),
                whole("max_evidence_chars", 1_000, 100_000),
                Texts.within(text("instructions"), MOST_INSTRUCTIONS, "`instructions`"),
                matching("mcp_response", "text|structured", "text or structured")
                        .equals("structured"),
                advice,
                implementation,
                workspaceArgument(implementation),
                document);
    }

    private Protocol protocol() {
        if (!text("provider_package").isEmpty()) {
            return Protocol.PROVIDER_PACKAGE;
        }
        return Json.constant(Protocol.class, text("protocol"), "`protocol`");
    }

    private Endpoint endpoint(Protocol protocol) {
        Endpoint endpoint = Endpoint.of(
                text("endpoint"),
                document.path("allow_remote").booleanValue(),
                matching("api_key_env", "([A-Za-z_]\\w*)?", "the name of an environment variable, not the key itself"));
        if (protocol == Protocol.OLLAMA && !endpoint.uri().getPath().endsWith("/api/chat")) {
            throw new UserError("The `endpoint` of Ollama must end in /api/chat.");
        }
        return endpoint;
    }

    private Program program(Protocol protocol) {
        String command = protocol == Protocol.CODEX && text("command").isEmpty() ? "codex" : text("command");
        boolean fromPath = protocol == Protocol.CODEX && command.matches("[\\w.-]+");
        if (protocol.startsProgram() && !fromPath && !isAbsolute(command)) {
            throw new UserError("`command` must be the absolute path of a program. Its arguments go in a list of"
                    + " their own, since no shell is involved.");
        }
        if (!text("directory").isEmpty() && !isAbsolute(text("directory"))) {
            throw new UserError("`directory` must be an absolute path.");
        }
        return new Program(command, Json.toStrings(document.path("command_arguments")), text("directory"));
    }

    private static boolean isAbsolute(String path) {
        return new File(path).isAbsolute() && path.indexOf('\0') < 0;
    }

    private ToolChoice tool(String prefix, JsonNode inheritedArguments) {
        String key = prefix + "arguments";
        JsonNode arguments = document.has(key) ? document.path(key) : inheritedArguments;
        String name = matching(prefix + "tool", TOOL_NAME, "up to 128 letters, digits, _, . and -");
        String promptArgument = matching(prefix + "prompt_argument", ARGUMENT_NAME, "the name of an argument");
        if (CanonicalJson.write(arguments).getBytes(UTF_8).length > MOST_ARGUMENT_BYTES) {
            throw new UserError("`" + key + "` is over the limit of 12,000 bytes.");
        }
        if (arguments.has(promptArgument) && (document.has(key) || !name.isEmpty())) {
            throw new UserError("`" + key + "` must not hold `" + promptArgument + "`, which carries the prompt.");
        }
        return new ToolChoice(name, promptArgument, arguments);
    }

    private String workspaceArgument(ToolChoice tool) {
        String name = matching("implementation_workspace_argument", ARGUMENT_NAME, "the name of an argument");
        if (!tool.name().isEmpty()
                && (name.equals(tool.promptArgument()) || tool.arguments().has(name))) {
            throw new UserError("The workspace argument `" + name + "` must differ from the prompt's, and be absent"
                    + " from the tool's other arguments.");
        }
        return name;
    }

    private Duration timeout() {
        double seconds = document.path("timeout").numberValue().doubleValue();
        if (seconds <= 0 || seconds > LONGEST_TIMEOUT_SECONDS) {
            throw new UserError("`timeout` must be above 0 and at most 3600 seconds.");
        }
        return Duration.ofMillis((long) Math.ceil(seconds * 1000));
    }

    private int whole(String key, int least, int most) {
        double value = document.path(key).numberValue().doubleValue();
        if (value < least || value > most || value != Math.rint(value)) {
            throw new UserError("`" + key + "` must be a whole number from " + least + " to " + most + ".");
        }
        return (int) value;
    }

    private String matching(String key, String pattern, String rule) {
        if (!text(key).matches(pattern)) {
            throw new UserError("`" + key + "` must be " + rule + ".");
        }
        return text(key);
    }

    private String text(String key) {
        return Json.text(document.has(key) ? document : additions(), key);
    }
}
