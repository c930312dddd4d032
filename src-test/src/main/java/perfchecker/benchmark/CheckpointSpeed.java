package perfchecker.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import perfchecker.core.Folders;
import perfchecker.core.Job;
import perfchecker.core.UserError;
import perfchecker.core.paired.Robust;
import perfchecker.git.Checkpoints;
import perfchecker.julia.process.Supervisor;

/// Times a checkpoint of 10,000 files beside `git add -A` into an empty index, and prints a Markdown table.
final class CheckpointSpeed {
    private static final int FILES = 10_000;
    private static final int FILES_PER_FOLDER = 50;
    private static final int MOST_LINES = 200;
    private static final int REPEATS = 5;

    private final Supervisor supervisor;
    private final Path top;

    private CheckpointSpeed(Supervisor supervisor, Path top) {
        this.supervisor = supervisor;
        this.top = top;
    }

    static void print(Supervisor supervisor, Path folder) throws IOException {
        Folders.delete(folder);
        new CheckpointSpeed(supervisor, Files.createDirectories(folder.resolve("package"))).print();
    }

    private void print() throws IOException {
        writeFiles();
        System.out.println("| Checkpoint of 10,000 files | First | Median | `git add -A` | Ratio of medians |");
        System.out.println("|---|--:|--:|--:|--:|");
        row("None is committed", this::startRepository);
        git(Map.of(), "add", "-A");
        git(Map.of(), "commit", "-qm", "All files");
        row("All are committed", () -> {});
    }

    private interface Reset {
        void run() throws IOException;
    }

    private void row(String situation, Reset reset) throws IOException {
        double[] ours = new double[REPEATS];
        double[] theirs = new double[REPEATS];
        Path index = top.resolveSibling("index");
        for (int repeat = 0; repeat < REPEATS; repeat++) {
            reset.run();
            ours[repeat] = seconds(this::checkpoint);
            reset.run();
            Files.deleteIfExists(index);
            theirs[repeat] = seconds(() -> git(Map.of("GIT_INDEX_FILE", index.toString()), "add", "-A"));
        }
        System.out.printf(
                Locale.ROOT,
                "| %s | %.2f s | %.2f s | %.2f s | %.2f× |%n",
                situation,
                ours[0],
                Robust.median(ours),
                Robust.median(theirs),
                Robust.median(ours) / Robust.median(theirs));
    }

    private void checkpoint() {
        try (Checkpoints checkpoints = Checkpoints.open(top, top.resolveSibling("checkouts"), List.of())) {
            checkpoints.create();
        }
    }

    private void startRepository() throws IOException {
        Folders.delete(top.resolve(".git"));
        git(Map.of(), "init", "-q");
        git(Map.of(), "commit", "-q", "--allow-empty", "-m", "Start");
    }

    private void writeFiles() throws IOException {
        var random = new Random(FILES);
        Files.writeString(top.resolve(".gitignore"), "Manifest.toml\n*.cov\n/docs/build/\n");
        for (int file = 1; file < FILES; file++) {
            Path folder = Files.createDirectories(top.resolve("src/part" + file / FILES_PER_FOLDER));
            Files.write(
                    folder.resolve("file" + file + ".jl"),
                    random.ints(1 + random.nextInt(MOST_LINES), 0, Integer.MAX_VALUE)
                            .mapToObj(number -> "scaled_" + number + "(x) = " + number % 97 + " * x")
                            .toList());
        }
    }

    private void git(Map<String, String> variables, String... arguments) {
        var command = new ArrayList<>(
                List.of("git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "gc.auto=0"));
        command.addAll(List.of(arguments));
        Supervisor.Finished run = supervisor.run(command, top, variables, Duration.ofMinutes(5), Job.unattended());
        if (run.exitCode() != 0) {
            throw new UserError("git " + arguments[0] + " failed: " + run.stderrTail());
        }
    }

    private static double seconds(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e9;
    }
}
