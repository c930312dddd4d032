package perfchecker.advisor;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import perfchecker.core.TextFiles;
import perfchecker.core.advisor.McpRevision;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import perfchecker.window.WindowDriver;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// A real MCP server on stdio with scripted replies. Its script is a file, so a test may change it between calls.
public final class ScriptedServer {
    private final Path folder;
    private final ObjectNode script = Json.object().put("reply", "Reuse the buffer.");

    /// How the next tool calls go wrong.
    public enum Fault {
        NONE,
        /// Starts a process of its own, and never answers.
        HANGS,
        CRASHES,
        OVERSIZED,
        MALFORMED,
        WRONG_ID,
        TOOL_ERROR,
        ASKS_BACK
    }

    /// A server that keeps its script and its records in `folder`.
    public ScriptedServer(Path folder) {
        this.folder = folder;
        save();
    }

    /// What both tools answer.
    public ScriptedServer replies(String text) {
        script.put("reply", text);
        return save();
    }

    /// The files that `implement` writes, by their path in the workspace. It does so before any fault.
    public ScriptedServer writes(Map<String, String> files) {
        ObjectNode edits = script.putObject("files");
        files.forEach(edits::put);
        return save();
    }

    public ScriptedServer fails(Fault fault) {
        script.put("fault", fault.name());
        return save();
    }

    private ScriptedServer save() {
        CanonicalJson.save(folder.resolve(ScriptedPeer.SCRIPT), script);
        return this;
    }

    /// The arguments of each tool call so far.
    public List<JsonNode> calls() {
        return lines(ScriptedPeer.CALLS)
                .map(line -> Json.parse(line.getBytes(UTF_8), "A call"))
                .toList();
    }

    /// The servers, and the processes that they started, which are still alive.
    public List<ProcessHandle> processes() {
        return lines(ScriptedPeer.PIDS)
                .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid)).stream())
                .filter(process -> process.info().command().isPresent())
                .toList();
    }

    private Stream<String> lines(String name) {
        return Files.exists(folder.resolve(name))
                ? TextFiles.read(folder.resolve(name)).lines()
                : Stream.empty();
    }

    /// An advisor file for this server.
    public ObjectNode document(McpRevision revision) {
        return Json.object()
                .put("protocol", "mcp_stdio")
                .put("command", ScriptedPeer.JAVA)
                .put("mcp_version", revision.date())
                .put("mcp_tool", "advise")
                .put("implementation_tool", "implement")
                .set("command_arguments", Json.strings(arguments()));
    }

    private List<String> arguments() {
        return ScriptedPeer.arguments(folder.toString());
    }

    /// Types the server into the Connection tab of the Advisor screen, which must be on show.
    public void typeInto(WindowDriver window) {
        window.click("Connection");
        window.fill("#command", ScriptedPeer.JAVA);
        window.fill("#command_arguments", String.join("\n", arguments()));
    }

    /// Connects both tools, and ends on the Chat tab.
    public void connectIn(WindowDriver window) {
        typeInto(window);
        window.fill("#mcp_tool", "advise");
        window.fill("#implementation_tool", "implement");
        window.click("Connect");
        window.awaitText("Using " + ScriptedPeer.JAVA, Duration.ofMinutes(1));
    }
}
