package perfchecker.app.usecase;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.core.AtomicFiles;
import perfchecker.core.judge.JudgeRequest;
import perfchecker.core.settings.UserFolders;
import perfchecker.core.source.FileTree;
import perfchecker.core.source.Repository;
import perfchecker.git.GitRepository;

class DemoPackageTest {
    /// Prints the id and the allocated bytes of each scenario, whose oracle must pass.
    private static final String RUN_SCENARIOS = """
            using TOML
            include(abspath("perf/cases.jl"))
            allocated(operation::F, state) where {F} = @allocated operation(state)
            for entry in TOML.parsefile("perf/scenarios.toml")["scenarios"]
                case = getfield(Main, Symbol(entry["factory"]))(entry["parameters"])
                state = case.prepare()
                @assert case.verify(state, case.operation(state)) entry["id"]
                println(entry["id"], " ", allocated(case.operation, state))
            end
            """;

    @TempDir
    Path home;

    @Test
    void everyOraclePassesOnBothSidesAndOnlyOneCaseAllocatesMore() {
        JudgeRequest request = new DemoPackage(UserFolders.under(home)).create();
        Path released = home.resolve("released");
        try (Repository repository = GitRepository.open(request.root())) {
            assertThat(repository.status()).isEmpty();
            FileTree files = repository.files(repository.resolve(request.baseline()));
            for (String path : files.files().keySet()) {
                AtomicFiles.writeString(
                        released.resolve(path), files.readText(path).orElseThrow());
            }
        }

        try (var fixture = new SetupFixture(home)) {
            Map<String, Long> before = bytesByCase(fixture.run(released, RUN_SCENARIOS));
            Map<String, Long> after = bytesByCase(fixture.run(request.root(), RUN_SCENARIOS));

            assertThat(after).hasSize(6);
            assertThat(after.get("wrap_lines")).isGreaterThan(10 * before.get("wrap_lines"));
            for (String id : List.of("words", "word_counts", "syllable_count", "edit_distance")) {
                // Julia counts what `malloc` really handed out, which varies a little.
                assertThat(after.get(id)).as(id).isCloseTo(before.get(id), withinPercentage(2));
            }
        }
    }

    @Test
    void isCreatedOnceAndKeepsTheUsersEdits() throws IOException {
        var demo = new DemoPackage(UserFolders.under(home));
        List<JudgeRequest> requests =
                IntStream.range(0, 2).parallel().mapToObj(_ -> demo.create()).toList();
        Path root = requests.getFirst().root();
        Files.writeString(root.resolve("README.md"), "Mine");

        assertThat(requests).containsOnly(demo.create());
        assertThat(root.resolve("README.md")).hasContent("Mine");
        assertThat(root.getParent().toFile().list()).containsExactly("TextStats");
    }

    private static Map<String, Long> bytesByCase(List<String> lines) {
        return lines.stream()
                .map(line -> line.split(" ", -1))
                .collect(Collectors.toMap(fields -> fields[0], fields -> Long.parseLong(fields[1])));
    }
}
