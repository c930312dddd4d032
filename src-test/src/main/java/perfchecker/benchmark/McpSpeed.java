package perfchecker.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import perfchecker.core.UserError;
import perfchecker.core.json.Json;
import perfchecker.core.paired.Robust;
import perfchecker.julia.process.Child;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// `./benchmark --mcp`: calls to a running server, in turns with the same work on the command line.
final class McpSpeed {
    static final int USUAL_REPEATS = 5;

    private final Workshop workshop;
    private final Path root;
    private final int repeats;
    private final Child server;
    private final BufferedReader answers;
    private int lastId;

    private McpSpeed(Workshop workshop, Path root, int repeats) {
        this.workshop = workshop;
        this.root = root;
        this.repeats = repeats;
        this.server = workshop.supervisor().start(command(List.of("mcp")), root, workshop.home());
        this.answers = new BufferedReader(new InputStreamReader(server.stdout(), UTF_8));
    }

    static void print(Workshop workshop, SamplePackage sample, int repeats) throws IOException {
        Path root = workshop.repository("mcp", false, List.of(sample, sample.withComment("Nothing changes")));
        new McpSpeed(workshop, root, repeats).print(sample.cases().getFirst());
    }

    private void print(String id) throws IOException {
        try (server) {
            request("initialize", Json.object().put("protocolVersion", "2025-11-25"));
            System.out.println("| Tool | Call | Command | Ratio of medians |\n|---|--:|--:|--:|");
            ObjectNode cases = Json.object().set("cases", Json.strings(List.of(id)));
            row("judge", cases.deepCopy().put("baseline", "HEAD~1"), List.of("HEAD~1", "--case=" + id));
            row("profile", Json.object().put("case", id), List.of("--case=" + id));
            row("diagnose", cases, List.of("--case=" + id));
        }
    }

    private void row(String tool, JsonNode arguments, List<String> options) throws IOException {
        var words = new ArrayList<>(List.of(tool));
        words.addAll(options);
        // The first run fills the caches that both use.
        runCommand(words);
        double[] calls = new double[repeats];
        double[] commands = new double[repeats];
        for (int repeat = 0; repeat < repeats; repeat++) {
            long start = System.nanoTime();
            request("tools/call", Json.object().put("name", tool).set("arguments", arguments));
            calls[repeat] = (System.nanoTime() - start) / 1e9;
            commands[repeat] = runCommand(words);
        }
        double call = Robust.median(calls);
        double command = Robust.median(commands);
        System.out.printf(Locale.ROOT, "| `%s` | %.2f s | %.2f s | %.2f× |%n", tool, call, command, call / command);
    }

    private double runCommand(List<String> words) {
        return workshop.conclude(command(words)).seconds();
    }

    private List<String> command(List<String> words) {
        var command = new ArrayList<>(
                List.of(workshop.checkout().resolve("perfchecker").toString()));
        command.addAll(words);
        command.add("--root=" + root);
        return command;
    }

    private void request(String method, JsonNode params) throws IOException {
        JsonNode request = Json.object()
                .put("jsonrpc", "2.0")
                .put("id", ++lastId)
                .put("method", method)
                .set("params", params);
        server.stdin().write((request + "\n").getBytes(UTF_8));
        server.stdin().flush();
        String line = Objects.requireNonNullElse(answers.readLine(), "{}");
        JsonNode result = Json.parse(line.getBytes(UTF_8), "The answer").path("result");
        if (!result.isObject() || result.path("isError").booleanValue(false)) {
            throw new UserError("The server answered " + line);
        }
    }
}
