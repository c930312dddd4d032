package perfchecker.git;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import perfchecker.core.source.FileTree;
import perfchecker.core.source.Repository;

class StatusTest {
    private static final List<String> PATHS =
            List.of("a", "a.jl", "b c", "é\"", "src/a", "src/deep/b", "src.txt", "new/x/y", "skip.log", "src/skip.log");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void statusAndSnapshotAgreeWithGitAfterRandomEdits(int seed) throws IOException {
        var random = new Random(seed);
        RealGit git = RealGit.init(folder).write(".gitignore", "*.log\n");
        PATHS.subList(0, 7).forEach(path -> git.write(path, path));
        git.commit("First");
        try (Repository repository = git.open()) {
            for (int step = 0; step < 40; step++) {
                edit(git, PATHS.get(random.nextInt(PATHS.size())), random);
                assertThat(repository.status()).as("step %d", step).isEqualTo(git.status());
            }
            FileTree snapshot = repository.snapshotWorkTree(_ -> false);
            assertThat(snapshot.contentKey())
                    .isEqualTo(repository
                            .files(repository.resolve(git.commit("All")))
                            .contentKey());
        }
    }

    @Test
    void showsRenamesAndConflicts() {
        RealGit git = RealGit.init(folder);
        git.write("both", "base")
                .write("dropped", "base!")
                .write("old name", "text\n".repeat(9))
                .commit("Base");
        git.run("checkout", "-q", "-b", "side");
        git.write("both", "side")
                .write("dropped", "side!")
                .write("added", "one")
                .commit("Side");
        git.run("checkout", "-q", "main");
        git.run("rm", "-q", "dropped");
        git.write("both", "main").write("added", "two").commit("Main");
        assertThat(git.attempt("merge", "side").exitCode()).isOne();
        git.run("mv", "old name", "renamed");
        try (Repository repository = git.open()) {
            assertThat(repository.status()).isEqualTo(git.status()).contains("UU both", "R  \"old name\" -> renamed");
            assertThat(repository.snapshotWorkTree(_ -> false).readText("both").orElseThrow())
                    .contains("<<<<<<<");
        }
    }

    private static void edit(RealGit git, String path, Random random) throws IOException {
        Path file = git.top().resolve(path);
        switch (random.nextInt(8)) {
            case 0 -> Files.deleteIfExists(file);
            case 1 -> file.toFile().setExecutable(random.nextBoolean());
            case 2 -> git.attempt("add", "--", path);
            case 3 -> git.attempt("rm", "--cached", "--", path);
            case 4 -> git.attempt("add", "--intent-to-add", "--", path);
            case 5 -> {
                Files.createDirectories(file.getParent());
                Files.deleteIfExists(file);
                Files.createSymbolicLink(file, Path.of("target-" + random.nextLong()));
            }
            default -> {
                Files.deleteIfExists(file);
                git.write(path, "text " + random.nextLong());
            }
        }
    }
}
