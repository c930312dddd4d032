package perfchecker.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.core.TextFiles;
import perfchecker.core.compare.Measured;
import perfchecker.core.json.Json;
import perfchecker.core.network.CommandTraffic;
import perfchecker.core.store.SavedRuns;
import perfchecker.core.store.SuiteReportFolder;
import perfchecker.core.suite.Suite;
import perfchecker.e2e.SamplePackage.Run;
import tools.jackson.databind.JsonNode;

/// Traffic on loopback only, with real Julia and real namespaces.
@EnabledOnOs(OS.LINUX)
class NetworkTest {
    private static final int DATAGRAMS = 10;
    private static final int PAYLOAD = 1000;

    /// Each datagram gains 8 bytes of UDP header and 20 of IPv4.
    private static final int ON_THE_WIRE = DATAGRAMS * (PAYLOAD + 28);

    private static final String EXCHANGE = """
            using Sockets
            function exchange(datagrams::Int)::Int
                server, client = UDPSocket(), UDPSocket()
                bind(server, ip"127.0.0.1", 0)
                address = zeros(UInt8, 128)
                @ccall uv_udp_getsockname(server.handle::Ptr{Cvoid}, address::Ptr{UInt8}, Ref(Cint(128))::Ptr{Cint})::Cint
                received = sum(1:datagrams) do _
                    send(client, ip"127.0.0.1", 256address[3] + address[4], zeros(UInt8, %d))
                    return length(recv(server))
                end
                foreach(close, (server, client))
                return received
            end
            """.formatted(PAYLOAD);

    @TempDir
    Path folder;

    private static void assumeNamespaces(SamplePackage sample) {
        JsonNode isolation = sample.run("capabilities").json().path("network_isolation");
        assumeTrue(isolation.path("supported").booleanValue(), Json.text(isolation, "reason"));
    }

    private JsonNode result() {
        return Json.read(folder.resolve(CommandTraffic.USUAL_FILE));
    }

    @Test
    void aCommandIsCountedToTheByteAndItsOutputStaysOut() {
        var sample = new SamplePackage(folder)
                .write("exchange.jl", EXCHANGE + "print(\"secret \", exchange(%d)); exit(7)".formatted(DATAGRAMS));
        assumeNamespaces(sample);

        Run run = sample.run("network", "--", "julia", "--startup-file=no", "--compile=min", "exchange.jl");

        assertThat(run.exitCode()).as(run.err()).isEqualTo(7);
        assertThat(Path.of(run.out())).content().doesNotContain("secret");
        JsonNode counts = result().path("sample");
        assertThat(Stream.of("bytes_sent", "bytes_received", "packets_sent", "packets_received")
                        .map(name -> counts.path(name).intValue()))
                .containsExactly(ON_THE_WIRE, ON_THE_WIRE, DATAGRAMS, DATAGRAMS);

        Run slow = sample.run(
                "network", "--include-output", "--timeout=1", "--", "sh", "-c", "echo out; echo err >&2; sleep 600");

        assertThat(slow.exitCode()).isEqualTo(124);
        assertThat(Json.text(result(), "stdout") + Json.text(result(), "stderr"))
                .isEqualTo("out\nerr\n");
        assertThat(result().at("/sample/bytes_sent").intValue()).isZero();
        assertThat(sample.run("network", "--", "no-such-program").err()).contains("did not start", "no-such-program");
    }

    @Test
    void whereNamespacesAreRefusedNothingRunsAndTheReasonIsGiven() {
        var sample = new SamplePackage(folder)
                .source("")
                .features(
                        "feature(:alone; backend = :network_isolated)",
                        Map.of("alone", "perf_workload(state) = touch(\"ran\")"))
                .write(
                        "bin/unshare",
                        "#!/bin/sh\necho 'unshare: unshare failed: Operation not permitted' >&2\nexit 1\n");
        assertThat(folder.resolve("bin/unshare").toFile().setExecutable(true)).isTrue();
        Map<String, String> refusing = Map.of("PATH", folder.resolve("bin") + ":" + System.getenv("PATH"));

        Run command = sample.runWith(refusing, "network", "--", "touch", "ran");
        Run suite = sample.runWith(refusing, "run");

        assertThat(command.exitCode()).isEqualTo(2);
        assertThat(List.of(command.err(), suite.err()))
                .allSatisfy(err -> assertThat(err).contains("unavailable", "Operation not permitted"));
        assertThat(suite.out()).isEqualTo("NOT_EXECUTED");
        assertThat(folder.resolve("ran")).doesNotExist();
        assertThat(folder.resolve(CommandTraffic.USUAL_FILE)).doesNotExist();
    }

    @Test
    void theThreeCollectorsAgreeOnKnownTraffic() {
        String talk = EXCHANGE
                + "perf_workload(state) = (bytes_received = exchange(%1$d), operations = %1$d)".formatted(DATAGRAMS);
        var sample = new SamplePackage(folder)
                .source("")
                .write("perf/talk.jl", talk)
                .features("""
                        talking(:told, :network), talking(:alone, :network_isolated),
                        talking(:host, :network_interface; network_interface = "lo"),
                        talking(:absent, :network_interface; network_interface = "nosuch0"),
                        feature(:mute; backend = :network)
                        """, Map.of("mute", "perf_workload(state) = (bytes_sent = -1,)"));
        sample.write(Suite.USUAL_PATH, """
                talking(id, backend; options...) =
                    FeatureSpec(id; entrypoint = joinpath(@__DIR__, "talk.jl"), backend, options = Dict(options))
                """ + TextFiles.read(folder.resolve(Suite.USUAL_PATH)));
        assumeNamespaces(sample);

        Run run = sample.run("run");

        assertThat(run.err())
                .contains(
                        "absent[dev@0.1.0]: unavailable: There is no network interface \"nosuch0\"",
                        "mute[dev@0.1.0]: error: The result of perf_workload: `bytes_sent` must not be negative");
        Measured bundle = SavedRuns.read(new SuiteReportFolder(folder.resolve("perf/results")).latestBundle());
        assertThat(values(bundle, "told", "network.io.received/network-explicit-v1"))
                .hasSize(5)
                .containsOnly(DATAGRAMS * PAYLOAD);
        assertThat(values(bundle, "alone", "network.io.sent/isolated-interface-v1"))
                .hasSize(3)
                .containsOnly(ON_THE_WIRE);
        assertThat(values(bundle, "alone", "network.packets.received/isolated-interface-v1"))
                .containsOnly(DATAGRAMS);
        // Other programs may use the machine's loopback meanwhile.
        assertThat(Arrays.stream(values(bundle, "host", "network.io.sent/interface-delta-v1")))
                .hasSize(3)
                .allMatch(bytes -> bytes >= ON_THE_WIRE);
        assertThat(bundle.definitions())
                .extractingByKey("network.throughput/network-explicit-v1")
                .matches(definition -> Json.text(definition, "preference").equals("higher"));
        Schemas.assertValid("suite-result", folder.resolve("perf/results/suite-result.json"));
    }

    private static double[] values(Measured bundle, String feature, String definition) {
        return bundle.groups().stream()
                .filter(group -> group.comparisonKey().equals(feature + "::" + definition))
                .findFirst()
                .orElseThrow()
                .values()
                .values();
    }
}
