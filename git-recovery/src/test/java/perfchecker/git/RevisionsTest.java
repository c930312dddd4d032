package perfchecker.git;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import perfchecker.core.UserError;
import perfchecker.core.source.Repository;

class RevisionsTest {
    @TempDir
    static Path folder;

    private static RealGit git;
    private static Repository repository;

    @BeforeAll
    static void makeHistory() {
        git = RealGit.init(folder);
        git.write("a", "1").commit("First");
        git.run("tag", "-a", "v1.2.0", "-m", "release");
        git.run("tag", "twin");
        git.write("a", "2").commit("Second");
        git.run("branch", "twin");
        git.run("update-ref", "refs/remotes/origin/speed-up", "HEAD");
        repository = git.open();
    }

    @AfterAll
    static void close() {
        repository.close();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"HEAD", "@", "@~", "main^", "v1.2.0", "v1.2.0^{}", "tags/twin", "origin/speed-up", "main@{1}"})
    void agreesWithGit(String revision) {
        String hash = git.run("rev-parse", revision + "^{commit}");
        assertThat(repository.resolve(revision).hash()).isEqualTo(hash);
        assertThat(repository.resolve(" " + hash.substring(0, 7) + "\r\n").hash())
                .isEqualTo(hash);
    }

    @ParameterizedTest
    @CsvSource({
        "mian, Did you mean main",
        "master, Did you mean main",
        "1.2.0, Did you mean v1.2.0",
        "speed-up, Did you mean origin/speed-up",
        "nothing-like-it, Unknown revision `nothing-like-it`",
        "main~9, `main` exists",
        "HEAD:a, not a commit",
        "twin~1, refs/heads/twin or refs/tags/twin"
    })
    void explainsARevisionThatNamesNoSingleCommit(String revision, String explanation) {
        assertThatThrownBy(() -> repository.resolve(revision))
                .isInstanceOf(UserError.class)
                .hasMessageContaining(explanation);
    }

    @Test
    void everyListedNameResolvesToItsCommit() {
        assertThat(repository.refs())
                .hasSize(5)
                .allSatisfy(ref -> assertThat(repository.resolve(ref.name())).isEqualTo(ref.commit()));
    }

    @Test
    void namesTheCommitsThatShareAnAbbreviation(@TempDir Path other) throws IOException {
        RealGit crowded = RealGit.init(other);
        String commit = "commit refs/heads/main\ncommitter T <t@example.invalid> 1 +0000\ndata 0\n";
        Process importer = new ProcessBuilder("git", "fast-import", "--quiet")
                .directory(other.toFile())
                .start();
        try (var input = importer.outputWriter(StandardCharsets.UTF_8)) {
            input.write(commit.repeat(800));
        }
        importer.onExit().join();
        var seen = new HashSet<String>();
        String shared = crowded.run("rev-list", "main")
                .lines()
                .map(hash -> hash.substring(0, 4))
                .filter(prefix -> !seen.add(prefix))
                .findFirst()
                .orElseThrow();
        try (Repository many = crowded.open()) {
            assertThatThrownBy(() -> many.resolve(shared)).hasMessageContaining("is ambiguous. Write " + shared);
        }
    }

    @Test
    void anyTextGivesACommitOrAMessage() {
        List<String> pieces = List.of(
                "HEAD", "main", "@", "{", "}", "^", "~", ":", "/", "..", "-", "1", "99999999999", " ", "\\", "é", "u");
        var random = new Random(7);
        for (int i = 0; i < 500; i++) {
            String revision = random.ints(random.nextInt(6), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining());
            Throwable failure = catchThrowable(() -> repository.resolve(revision));
            assertThat(failure == null || failure instanceof UserError)
                    .as("%s: %s", revision, failure)
                    .isTrue();
        }
    }
}
