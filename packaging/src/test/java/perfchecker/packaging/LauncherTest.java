package perfchecker.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
    @TempDir
    Path folder;

    /// One test, since the build in it takes most of the time.
    @Test
    void buildsAFreshCheckoutOnceAndRunsItFromAnywhere() throws IOException {
        var shell = new Shell(folder);
        Path checkout = shell.copyCheckout("my checkout é");
        Files.createSymbolicLink(folder.resolve("link"), folder.relativize(checkout.resolve("perfchecker")));

        Shell.Result twoAtOnce = shell.run("export LC_ALL=C; ./link --help >one & ./link --help >two && wait $!");
        assertThat(twoAtOnce.exitCode()).as(twoAtOnce.stderr()).isZero();
        assertThat(twoAtOnce.stderr()).containsOnlyOnce("Building").doesNotContain("could not be made");

        // In this mode the JVM refuses to start without a usable start-up cache.
        Shell.Result warm = shell.run("JDK_JAVA_OPTIONS=-XX:AOTMode=on ./link --help");
        assertThat(warm.stdout()).contains("judge");
        assertThat(folder.resolve("one")).hasContent(warm.stdout());
        assertThat(folder.resolve("two")).hasContent(warm.stdout());

        Shell.Result refused = shell.run("LC_ALL=C ./link verify --bundle=\"$1\"", "no such 'bundle' 日本");
        assertThat(refused.exitCode()).isEqualTo(2);
        assertThat(refused.stderr()).contains("no such 'bundle' 日本").doesNotContain("Building");

        // A package runs from another place than it was built in, and must still start its watchdog.
        Files.move(checkout, folder.resolve("moved"));
        Shell.Result moved =
                shell.run("JDK_JAVA_OPTIONS=-XX:AOTMode=on moved/perfchecker provider -- touch \"$PWD/ran\"");
        assertThat(folder.resolve("ran")).as(moved.stderr()).exists();
        assertThat(moved.stderr()).doesNotContain("Unexpected", "Building");
    }
}
