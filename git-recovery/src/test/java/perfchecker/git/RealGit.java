package perfchecker.git;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import perfchecker.core.Sha256;
import perfchecker.core.source.Repository;

/// A checkout that the real `git` works on, with none of the user's configuration.
record RealGit(Path top) {
    private static final AtomicLong CLOCK_SECONDS = new AtomicLong(1_700_000_000);

    static RealGit init(Path top, String... options) {
        var git = new RealGit(top);
        try {
            Files.createDirectories(top);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        git.run(Stream.concat(Stream.of("init", "-q", "-b", "main"), Stream.of(options))
                .toArray(String[]::new));
        return git;
    }

    /// Its output; fails the test if Git does.
    String run(String... arguments) {
        Result result = attempt(arguments);
        assertThat(result.exitCode())
                .as("git %s: %s", List.of(arguments), result.output())
                .isZero();
        return result.output().stripTrailing();
    }

    record Result(int exitCode, String output) {}

    Result attempt(String... arguments) {
        var command = new ProcessBuilder("git", "-c", "protocol.file.allow=always", "-c", "gc.auto=0");
        command.command().addAll(List.of("-c", "user.name=Test", "-c", "user.email=test@example.invalid"));
        command.command().addAll(List.of(arguments));
        String time = CLOCK_SECONDS.incrementAndGet() + " +0000";
        command.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
        command.environment().putAll(Map.of("GIT_AUTHOR_DATE", time, "GIT_COMMITTER_DATE", time));
        command.environment().putAll(Map.of("GIT_CONFIG_NOSYSTEM", "1", "GIT_CONFIG_GLOBAL", "/dev/null"));
        try {
            Process process =
                    command.directory(top.toFile()).redirectErrorStream(true).start();
            String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            return new Result(process.waitFor(), output);
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    RealGit write(String path, String text) {
        try {
            Files.createDirectories(top.resolve(path).getParent());
            Files.writeString(top.resolve(path), text);
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    String commit(String message) {
        run("add", "-A");
        run("commit", "-q", "--allow-empty", "-m", message);
        return run("rev-parse", "HEAD");
    }

    RealGit cloneTo(Path destination, String... options) {
        run(Stream.concat(Stream.of("clone", "-q", top.toUri().toString(), destination.toString()), Stream.of(options))
                .toArray(String[]::new));
        return new RealGit(destination);
    }

    List<String> status() {
        return run("--no-optional-locks", "status", "--porcelain=v1", "--untracked-files=normal")
                .lines()
                .toList();
    }

    Repository open() {
        return GitRepository.open(top);
    }

    /// The digest of every file, and the time of every folder, which a passing file would change.
    Map<Path, String> fingerprint() throws IOException {
        var state = new TreeMap<Path, String>();
        try (Stream<Path> all = Files.walk(top)) {
            for (Path path : all.toList()) {
                state.put(
                        path,
                        Files.isRegularFile(path)
                                ? Sha256.of(path)
                                : Files.getLastModifiedTime(path).toString());
            }
        }
        return state;
    }
}
