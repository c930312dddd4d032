package perfchecker.julia.cache;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.core.Job;
import perfchecker.core.settings.UserFolders;

class TurnsTest {
    @TempDir
    Path folder;

    @Test
    void aSecondRunOnAPackageWaitsAndSaysSo() {
        var turns = new Turns(UserFolders.under(folder));
        var announced = new CompletableFuture<String>();
        Job job = Job.unattended().withProgress(progress -> announced.complete(progress.activity()));
        CompletableFuture<Void> second;

        try (var _ = turns.await(folder.resolve("One"), job)) {
            turns.await(folder.resolve("Other"), job).close();
            assertThat(announced).isNotDone();

            second = CompletableFuture.runAsync(
                    () -> turns.await(folder.resolve("Other/../One"), job).close());
            assertThat(announced.join()).contains("Waiting for another run");
            assertThat(second).isNotDone();
        }
        second.join();
    }
}
