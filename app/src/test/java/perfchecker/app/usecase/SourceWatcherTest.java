package perfchecker.app.usecase;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.core.Job;

class SourceWatcherTest {
    private final Semaphore ready = new Semaphore(0);
    private final Semaphore calls = new Semaphore(0);
    private final Semaphore mayReturn = new Semaphore(100);
    private final Job job = Job.unattended().withProgress(_ -> ready.release());
    private Path root;
    private CompletableFuture<Void> watching;

    @BeforeEach
    void watch(@TempDir Path folder) throws Exception {
        root = SetupFixture.tinyPackage(folder);
        Runnable onSave = () -> {
            calls.release();
            mayReturn.acquireUninterruptibly();
        };
        watching = CompletableFuture.runAsync(
                () -> new SourceWatcher().watch(root, job, onSave), Thread.ofPlatform()::start);
        assertThat(ready.tryAcquire(10, SECONDS)).isTrue();
    }

    @AfterEach
    void cancelEndsTheWatch() throws Exception {
        job.cancellation().request();
        mayReturn.release(100);
        watching.get(10, SECONDS);
    }

    @Test
    void seesNewFoldersAndDeletedFiles() throws Exception {
        save("src/deep/er/a.jl");
        assertCalled();
        save("src/deep/er/a.jl");
        assertCalled();
        Files.delete(root.resolve("src/Tiny.jl"));
        assertCalled();
    }

    @Test
    void ignoresResultsGitAndScratchFiles() throws Exception {
        for (String path : List.of(
                "perf/results/workbench/1/judgement.json",
                ".git/index",
                "src/.Tiny.jl.swp",
                "src/Tiny.jl~",
                "src/#Tiny.jl#",
                "src/4913",
                "src/Tiny.jl___jb_tmp___",
                "src/Tiny.jl.123.cov")) {
            save(path);
        }
        assertNotCalled();
    }

    @Test
    void savesDuringACallLeadToExactlyOneMore() throws Exception {
        mayReturn.drainPermits();
        save("src/Tiny.jl");
        assertCalled();

        save("src/Tiny.jl");
        save("src/b.jl");
        save("perf/cases.jl");
        mayReturn.release(100);

        assertCalled();
        assertNotCalled();
    }

    private void save(String path) throws IOException {
        Files.createDirectories(root.resolve(path).getParent());
        Files.writeString(root.resolve(path), "# saved");
    }

    private void assertCalled() throws InterruptedException {
        assertThat(calls.tryAcquire(15, SECONDS)).isTrue();
    }

    private void assertNotCalled() throws InterruptedException {
        assertThat(calls.tryAcquire(900, MILLISECONDS)).isFalse();
    }
}
