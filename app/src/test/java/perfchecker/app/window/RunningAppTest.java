package perfchecker.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.app.window.workspace.Place;
import perfchecker.core.settings.UserFolders;

class RunningAppTest {
    @TempDir
    Path home;

    @Test
    @Timeout(60)
    void aSecondStartReachesTheFirstOnlyWhileItRunsAndOnlyOnItsDisplay() throws InterruptedException {
        var app = new RunningApp(UserFolders.under(home), ":1");
        var request = new RunningApp.Request(home.resolve("a package é\nwith a line break"), Place.SUITE);
        var received = new LinkedBlockingQueue<RunningApp.Request>();
        assertThat(app.handOver(request)).isFalse();

        Thread first = Thread.ofPlatform().start(() -> app.serve(received::add));
        while (!app.handOver(request)) {
            Thread.sleep(20);
        }
        assertThat(received.take()).isEqualTo(request);
        assertThat(app.handOver(new RunningApp.Request(null, null))).isTrue();
        assertThat(received.take()).isEqualTo(new RunningApp.Request(null, null));
        assertThat(new RunningApp(UserFolders.under(home), ":2").handOver(request))
                .isFalse();

        first.interrupt();
        first.join();
        assertThat(app.handOver(request)).isFalse();
    }
}
