package perfchecker.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import perfchecker.core.Folders;
import tools.jackson.databind.JsonNode;

/// `perfchecker mcp` as a process, with real Julia and real Git.
class McpServerTest {
    @TempDir
    Path folder;

    @TempDir
    Path pids;

    private SamplePackage sample;
    private String culprit;

    @BeforeEach
    void createPackage() {
        sample = new SamplePackage(folder, "package").scenarios("work", "endless");
        sample.write("test/items.jl", "@testitem \"works\" tags=[:fast] begin\n@test Sample.work() == 1\nend\n");
        String endless = """
                function endless()
                    touch(joinpath(ENV["SAMPLE_PIDS"], string(getpid())))
                    while true; sleep(0.05); end
                end""";
        sample.source("work() = spin(100)\n" + endless).commit("Start");
        culprit = sample.source("work() = (global box = zeros(pause); spin(pause))\npause = 500\n" + endless)
                .commit("Pause longer");
    }

    private ProcessBuilder server() {
        ProcessBuilder server = sample.command("mcp", "--root=" + sample.root).directory(folder.toFile());
        server.environment().put("SAMPLE_PIDS", pids.toString());
        return server;
    }

    @Test
    void servesEveryToolAndStopsWorkThatNobodyAwaits() throws Exception {
        ProcessHandle worker;
        var peer = new McpPeer(server());
        try (peer) {
            JsonNode greeting = peer.request("initialize", Map.of("protocolVersion", "2025-06-18"));
            assertThat(greeting.path("protocolVersion").stringValue()).isEqualTo("2025-06-18");
            tour(peer);
            peer.startCall("profile", Map.of("case", "endless"));
            worker = awaitEndlessWorker();
        }
        assertThat(peer.process.exitValue()).isZero();
        assertThat(worker.isAlive()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"2025-11-25", "2026-07-28"})
    void theOfficialClientAcceptsEveryAnswer(String revision) throws Exception {
        String modules = System.getenv("PERFCHECKER_TEST_MCP_CLIENT");
        assumeTrue(modules != null, "PERFCHECKER_TEST_MCP_CLIENT names no folder with @modelcontextprotocol/client");
        Path relay = Path.of(getClass().getResource("official-client.mjs").toURI());
        ProcessBuilder client = server();
        client.command().addAll(0, List.of("node", relay.toString(), modules, revision));
        try (var peer = new McpPeer(client)) {
            tour(peer);
        }
    }

    private void tour(McpPeer peer) throws Exception {
        Map<Path, String> before = sample.digests();
        assertThat(peer.request("tools/list", Map.of()).path("tools").valueStream())
                .allMatch(tool -> tool.has("inputSchema") && tool.has("outputSchema"))
                .map(tool -> tool.path("name").stringValue())
                .containsExactly("list_cases", "judge", "profile", "diagnose", "bisect", "read_result");
        listsInPages(peer);
        cancels(peer);
        findsTheSlowdown(peer);
        assertThat(sample.digests()).isEqualTo(before);
        refuses(peer);
    }

    private static void listsInPages(McpPeer peer) throws IOException {
        JsonNode first = peer.call("list_cases", Map.of("limit", 2));
        assertThat(first.findValuesAsString("case")).containsExactly("work", "endless");
        JsonNode rest = peer.call(
                "list_cases", Map.of("offset", first.path("next_offset").intValue()));
        assertThat(rest.findValuesAsString("case")).containsExactly("works [test/items.jl]");
        assertThat(rest.has("next_offset")).isFalse();
    }

    private void cancels(McpPeer peer) throws Exception {
        int running = peer.startCall("profile", Map.of("case", "endless"));
        ProcessHandle worker = awaitEndlessWorker();
        int waiting = peer.startCall("judge", Map.of());
        assertThat(peer.call("read_result", Map.of()).path("total").intValue()).isZero();
        peer.cancel(waiting);
        peer.cancel(running);
        assertThat(worker.onExit()).succeedsWithin(Duration.ofMinutes(1));
    }

    private ProcessHandle awaitEndlessWorker() throws Exception {
        for (int waits = 0; waits < 6000; waits++) {
            for (Path file : Folders.children(pids)) {
                Optional<ProcessHandle> worker =
                        ProcessHandle.of(Long.parseLong(file.getFileName().toString()));
                if (worker.isPresent()) {
                    return worker.get();
                }
            }
            Thread.sleep(50);
        }
        throw new AssertionError("The endless case never began.");
    }

    private void findsTheSlowdown(McpPeer peer) throws IOException {
        peer.progress.clear();
        JsonNode judged = peer.call("judge", Map.of("cases", List.of("work"), "tolerance", 0.5));
        assertThat(judged.path("outcome").stringValue()).isEqualTo("regressed");
        assertThat(judged.at("/cases/0/time_ns/ratio").doubleValue()).isBetween(4.0, 6.0);
        assertThat(peer.progress).anyMatch(message -> message.contains("%"));

        JsonNode profiled = peer.call("profile", Map.of("case", "work", "kind", "alloc", "against", "HEAD~1"));
        assertThat(profiled.at("/lines/0/place").stringValue()).isEqualTo("src/Sample.jl:3");

        JsonNode diagnosed = peer.call("diagnose", Map.of("cases", List.of("work"), "tools", List.of("inference")));
        assertThat(diagnosed.findValuesAsString("place"))
                .as(diagnosed.toString())
                .contains("src/Sample.jl:3");

        JsonNode bisected = peer.call("bisect", Map.of("case", "work", "good", "HEAD~1", "metric", "memory"));
        assertThat(bisected.findValuesAsString("commit")).containsExactly(culprit);
        assertThat(bisected.at("/culprits/0/diff").stringValue()).contains("+pause = 500");

        for (JsonNode answer : List.of(judged, profiled, diagnosed)) {
            assertThat(peer.call(
                            "read_result",
                            Map.of("result", answer.path("result").stringValue())))
                    .isEqualTo(answer);
        }
        assertThat(peer.call("read_result", Map.of()).findValuesAsString("kind"))
                .containsExactly("diagnosis", "profile", "judgement");
    }

    private void refuses(McpPeer peer) throws IOException {
        assertThat(peer.refusal("judge", Map.of("root", folder.toString()))).contains("root");
        assertThat(peer.refusal("bisect", Map.of("case", "work"))).contains("good");
        assertThat(peer.refusal("judge", Map.of("baseline", "absent"))).contains("absent");

        String judgement =
                peer.call("read_result", Map.of()).at("/results/2/result").stringValue();
        Path outside = Files.move(sample.root.resolve(judgement), folder.resolve("outside"));
        Files.createSymbolicLink(sample.root.resolve(judgement), outside);
        for (String name : List.of("../outside", outside.toString(), judgement)) {
            assertThat(peer.refusal("read_result", Map.of("result", name))).contains("inside the package's folder");
        }
        assertThat(peer.call("read_result", Map.of()).findValuesAsString("kind"))
                .doesNotContain("judgement");
        assertThat(peer.refusal("read_result", Map.of("result", "Project.toml")))
                .contains("is no judgement");
    }
}
