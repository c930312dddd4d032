package perfchecker.advisor;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import perfchecker.core.AtomicFiles;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// The protocol side of a [ScriptedServer], in both revisions. It lists its two tools on two pages.
final class ScriptedPeer {
    static final String SCRIPT = "script.json";
    static final String CALLS = "calls.jsonl";
    static final String PIDS = "pids";
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private static final String SLEEP = "sleep";

    private final Path folder;

    ScriptedPeer(Path folder) {
        this.folder = folder;
    }

    static List<String> arguments(String last) {
        String classPath = System.getProperty("java.class.path");
        return List.of(
                "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp", classPath, ScriptedPeer.class.getName(), last);
    }

    static void main(String[] arguments) throws IOException, InterruptedException {
        if (arguments[0].equals(SLEEP)) {
            Thread.sleep(Duration.ofMinutes(10));
            return;
        }
        var peer = new ScriptedPeer(Path.of(arguments[0]));
        peer.record(PIDS, Long.toString(ProcessHandle.current().pid()));
        var out = new PrintStream(System.out, true, UTF_8);
        out.println("A launcher's banner");
        var in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            peer.answer(Json.parse(line.getBytes(UTF_8), "A request")).ifPresent(out::println);
        }
    }

    /// Empty for a notification, and for a request that is left waiting.
    Optional<String> answer(JsonNode request) throws IOException {
        if (!request.has("id") || !request.has("method")) {
            return Optional.empty();
        }
        JsonNode server = Json.object().put("name", "scripted").put("version", "1.0");
        ObjectNode capable = Json.object().set("capabilities", Json.object().set("tools", Json.object()));
        return switch (Json.text(request, "method")) {
            case "initialize" ->
                result(request, capable.put("protocolVersion", "2025-11-25").set("serverInfo", server));
            case "server/discover" ->
                result(
                        request,
                        capable.set("supportedVersions", Json.strings(List.of("2026-07-28")))
                                .set("_meta", Json.object().set("io.modelcontextprotocol/serverInfo", server)));
            case "tools/list" -> result(request, page(request.path("params").has("cursor")));
            default -> call(request);
        };
    }

    private static ObjectNode page(boolean second) {
        List<String> required = second ? List.of("prompt", "workspace") : List.of("prompt");
        ObjectNode schema = Json.object().put("type", "object").set("required", Json.strings(required));
        required.forEach(
                name -> schema.withObjectProperty("properties").putObject(name).put("type", "string"));
        ObjectNode tool = Json.object()
                .put("name", second ? "implement" : "advise")
                .put("description", second ? "Edits a folder." : "Gives advice.")
                .set("inputSchema", schema);
        ObjectNode page = Json.object().set("tools", Json.array().add(tool));
        return second ? page : page.put("nextCursor", "second");
    }

    private Optional<String> call(JsonNode request) throws IOException {
        JsonNode script = Json.read(folder.resolve(SCRIPT));
        JsonNode arguments = request.at("/params/arguments");
        if (arguments.has("workspace")) {
            Path workspace = Path.of(Json.text(arguments, "workspace"));
            script.path("files")
                    .forEachEntry((file, text) -> AtomicFiles.writeString(workspace.resolve(file), text.stringValue()));
        }
        var fault = ScriptedServer.Fault.valueOf(script.path("fault").stringValue("NONE"));
        if (fault == ScriptedServer.Fault.HANGS) {
            List<String> command =
                    Stream.concat(Stream.of(JAVA), arguments(SLEEP).stream()).toList();
            record(PIDS, Long.toString(new ProcessBuilder(command).start().pid()));
        }
        record(CALLS, CanonicalJson.write(arguments));
        return switch (fault) {
            case NONE -> result(request, text(Json.text(script, "reply")));
            case HANGS -> Optional.empty();
            case CRASHES -> throw new IllegalStateException("out of cheese");
            case OVERSIZED -> result(request, text("x".repeat(1_100_000)));
            case MALFORMED -> Optional.of("{\"jsonrpc\": oops");
            case WRONG_ID -> result(Json.object().put("id", "another"), text("Not for you."));
            case TOOL_ERROR -> result(request, text("No credit is left.").put("isError", true));
            case ASKS_BACK -> askBack(request);
        };
    }

    private static Optional<String> askBack(JsonNode request) {
        ObjectNode question = Json.object().put("method", "roots/list");
        if (request.path("params").path("_meta").has("io.modelcontextprotocol/protocolVersion")) {
            return result(
                    request,
                    Json.object()
                            .put("resultType", "input_required")
                            .set("inputRequests", Json.object().set("where", question)));
        }
        return Optional.of(CanonicalJson.write(question.put("jsonrpc", "2.0").put("id", "back")));
    }

    private static ObjectNode text(String text) {
        return Json.object()
                .set(
                        "content",
                        Json.array().add(Json.object().put("type", "text").put("text", text)));
    }

    private static Optional<String> result(JsonNode request, ObjectNode result) {
        ObjectNode stateless =
                Json.object().put("resultType", "complete").put("ttlMs", 0).put("cacheScope", "private");
        return Optional.of(CanonicalJson.write(Json.object()
                .put("jsonrpc", "2.0")
                .set("id", request.path("id"))
                .set("result", stateless.setAll(result))));
    }

    private void record(String file, String line) throws IOException {
        Files.writeString(folder.resolve(file), line + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }
}
