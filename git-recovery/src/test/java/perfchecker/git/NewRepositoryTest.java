package perfchecker.git;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.core.source.Repository;

class NewRepositoryTest {
    @TempDir
    Path folder;

    /// Writes the history in the given folder and prints the files of a snapshot.
    public static void main(String[] arguments) throws IOException {
        Path top = Path.of(arguments[0]);
        writeHistory(top);
        try (Repository repository = GitRepository.open(top)) {
            Files.writeString(top.resolve("ignored-by-the-user.jl"), "");
            System.out.print(repository.snapshotWorkTree(_ -> false).files().keySet());
            Files.delete(top.resolve("ignored-by-the-user.jl"));
        }
    }

    @Test
    void writesTheSameHistoryWhateverTheUsersConfigurationAndLeavesTheHomeAlone() throws Exception {
        var home = new RealGit(folder.resolve("home"));
        home.write(".gitconfig", """
                [init]
                defaultBranch = other
                [commit]
                gpgSign = true
                [core]
                autocrlf = input
                """);
        home.write(".config/git/ignore", "*.jl\n");
        Map<Path, String> before = home.fingerprint();
        var configured = new RealGit(folder.resolve("configured"));
        var plain = new RealGit(folder.resolve("plain"));

        assertThat(writeInNewProcess(configured.top(), home.top())).isEqualTo("[src/A.jl]");
        writeHistory(plain.top());

        assertThat(home.fingerprint()).isEqualTo(before);
        assertThat(configured.run("rev-parse", "main")).isEqualTo(plain.run("rev-parse", "main"));
        assertThat(configured.run("fsck", "--strict")).isEmpty();
        assertThat(configured.status()).isEmpty();
        assertThat(configured.run("log", "--format=%s %cs %D").lines())
                .containsExactly("Second 2025-02-01 HEAD -> main", "First 2025-01-01 tag: v0.1.0");
    }

    private static void writeHistory(Path top) throws IOException {
        try (NewRepository repository = NewRepository.init(top)) {
            Files.createDirectories(top.resolve("src"));
            Files.writeString(top.resolve("src/A.jl"), "one\r\n");
            Files.writeString(top.resolve("dropped"), "");
            repository.commitAll("First", Instant.parse("2025-01-01T00:00:00Z"));
            repository.tag("v0.1.0");
            Files.delete(top.resolve("dropped"));
            repository.commitAll("Second", Instant.parse("2025-02-01T00:00:00Z"));
        }
    }

    private static String writeInNewProcess(Path top, Path home) throws IOException {
        var command = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Duser.home=" + home,
                "-cp",
                System.getProperty("java.class.path"),
                NewRepositoryTest.class.getName(),
                top.toString());
        command.environment().keySet().removeIf(name -> name.startsWith("GIT_") || name.startsWith("XDG_"));
        command.environment().put("HOME", home.toString());
        Process process = command.redirectErrorStream(true).start();
        return new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    }
}
