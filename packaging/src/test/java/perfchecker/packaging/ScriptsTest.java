package perfchecker.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import perfchecker.core.settings.Settings;
import perfchecker.core.settings.SettingsFile;
import perfchecker.core.settings.UserFolders;

@DisabledOnOs(OS.WINDOWS)
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ScriptsTest {
    /// Stands in for the installer, which would download hundreds of megabytes. The fifth argument is the prefix.
    private static final String INSTALLER = "micromamba() { echo \"$*\"; mkdir -p \"$5/bin\"; [[ ! -f offline ]]; }; ";

    @TempDir
    Path folder;

    private Shell shell;

    @BeforeEach
    void openShell() {
        shell = new Shell(folder);
    }

    @ParameterizedTest
    @CsvSource({
        "judge main, true",
        "demo, true",
        "judge --help, false",
        "--help, false",
        "verify results, false",
        "merge a b, false",
        "jugde, false"
    })
    void onlyCommandsThatMeasureNeedJulia(String commandLine, boolean needed) {
        assertThat(shell.withFunctions("needs_julia \"$@\"", commandLine.split(" "))
                        .exitCode())
                .isEqualTo(needed ? 0 : 1);
    }

    @Test
    void seesTheJuliaThatTheAppSaved() {
        var settings = new SettingsFile(UserFolders.under(folder.resolve("home")));
        settings.update(_ -> new Settings(null, 1L << 30, Settings.DEFAULTS.folders()));
        assertThat(shell.withFunctions("julia_is_in_settings").exitCode()).isOne();
        settings.update(old -> new Settings(folder.resolve("julia"), old.cacheLimitBytes(), old.folders()));
        assertThat(shell.withFunctions("julia_is_in_settings").exitCode()).isZero();
    }

    @Test
    void installsAToolOnceAndAgainAfterAFailure() throws IOException {
        String provide = INSTALLER + "provide_tool_julia \"$JULIA_VERSION\"; echo \"$julia\"";
        Path offline = Files.createFile(folder.resolve("offline"));
        assertThat(shell.withFunctions(provide).stderr()).contains("failed", "put it on PATH");
        Files.delete(offline);

        Shell.Result installed = shell.withFunctions(provide);
        assertThat(installed.stderr()).containsSubsequence("Installing julia", "-c conda-forge julia=1.12.5");
        assertThat(installed.stdout()).isEqualTo(folder.resolve("tools/julia-1.12.5/bin/julia") + "\n");
        assertThat(shell.withFunctions(provide)).isEqualTo(new Shell.Result(0, installed.stdout(), ""));
    }

    @Test
    void aLockAdmitsOneAtATimeAndOutlivesNoHolder() {
        String count = """
                source "$checkout/packaging/scripts/common.sh"
                lock "$PWD/lock"; n=$(cat count); sleep 0.05; echo $((n + 1)) >count; kill -9 $$
                """;
        Shell.Result result =
                shell.run("echo 0 >count; for _ in 1 2 3 4; do bash -c \"$1\" & done; wait; cat count", count);
        assertThat(result.stdout()).isEqualTo("4\n");
    }

    @Test
    void aBuildIsNamedByTheContentOfItsSources() throws IOException {
        Path copy = shell.copyCheckout("copy");
        Path resource = copy.resolve("core/src/main/note.txt");
        String original = buildName();
        String added = buildName(resource, "one");
        assertThat(added).isNotEqualTo(original).isNotEqualTo(buildName(resource, "two"));
        Files.delete(resource);
        assertThat(buildName(copy.resolve("README.md"), "no source")).isEqualTo(original);
    }

    @Test
    void oldBuildsGoUnlessTheyAreRunning() {
        Shell.Result result = shell.withFunctions("""
                builds=$PWD/builds build=$PWD/builds/app-5
                for n in 1 2 3 4 5; do mkdir -p builds/app-$n; touch -t 20200101000$n builds/app-$n; done
                (exec -a "java -cp $builds/app-1/lib" sleep 20) &
                until [[ $(ps -o args= -p $!) == java* ]]; do sleep 0.01; done
                remove_old_builds
                kill $!
                ls builds
                """);
        assertThat(result.stdout().lines()).containsExactly("app-1", "app-3", "app-4", "app-5");
    }

    private String buildName(Path file, String text) throws IOException {
        Files.writeString(file, text);
        return buildName();
    }

    private String buildName() {
        return shell.withFunctions("provide_jdk; name_build copy; echo \"$build\"")
                .stdout();
    }
}
