package perfchecker.core.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import perfchecker.core.UserError;
import perfchecker.core.cases.Collector;
import perfchecker.core.judge.MeasureOptions;

class SettingsFileTest {
    private static final int UPDATES = 60;

    @TempDir
    Path home;

    private SettingsFile store;
    private Path file;

    @BeforeEach
    void createStore() throws IOException {
        UserFolders folders = UserFolders.under(home);
        store = new SettingsFile(folders);
        file = Files.createDirectories(folders.settings()).resolve("settings.toml");
    }

    @Test
    void noFileOrAnEmptyOneMeansDefaults() throws IOException {
        assertThat(store.load()).isEqualTo(Settings.DEFAULTS);
        Files.writeString(file, "");
        assertThat(store.load()).isEqualTo(Settings.DEFAULTS);
    }

    @Test
    void everyValueSurvivesSaving() {
        var options = new MeasureOptions(
                0.0001, Duration.ofMillis(1500), Duration.ofMinutes(10), 4, Collector.CHAIRMARK, Path.of("/a b"));
        Map<Path, FolderSettings> folders = Map.of(
                Path.of("/it's \"a\"\\ $x.jl\n"),
                new FolderSettings(true, options),
                Path.of("/plain"),
                FolderSettings.DEFAULTS);
        var settings = new Settings(Path.of("/opt/my julia/julia"), 20L << 30, folders);

        store.update(_ -> settings);

        assertThat(store.load()).isEqualTo(settings);
        assertThat(file).content().contains("\njulia = \"/opt/my julia/julia\"\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            julia = /usr/bin/julia            | settings.toml:1
            julia = 3                         | "julia" must be a path
            jullia = "x"                      | "jullia" must be one of the known settings
            folders.a.threads = 0             | "threads" must be a whole number
            folders.a.tolerance = nan         | "tolerance" must be a fraction
            folders.a.collector = "profile"   | one of timer, benchmark, chairmark
            folders.a = true                  | "a" must be a table
            """)
    void aBrokenFileIsNamedAndKept(String text, String cause) throws IOException {
        Files.writeString(file, text);

        assertThatThrownBy(() -> store.update(SettingsFileTest::increment))
                .isInstanceOf(UserError.class)
                .hasMessageContaining(file.toString())
                .hasMessageContaining(cause);
        assertThat(file).hasContent(text);
    }

    @Test
    void aValueThatCouldNotBeReadBackIsNotSaved() {
        assertThatThrownBy(() -> store.update(_ -> new Settings(null, -1, Map.of())))
                .isInstanceOf(UserError.class);
        assertThat(file).doesNotExist();
    }

    @Test
    void noUpdateIsLostBetweenProcessesAndThreads() throws Exception {
        Process other = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        OtherProcess.class.getName(),
                        home.toString())
                .start();
        assertThat(other.inputReader().readLine()).isEqualTo("started");

        IntStream.range(0, UPDATES).parallel().forEach(_ -> store.update(SettingsFileTest::increment));

        assertThat(other.waitFor()).isZero();
        assertThat(store.load().cacheLimitBytes()).isEqualTo(Settings.DEFAULTS.cacheLimitBytes() + 2 * UPDATES + 1);
    }

    private static Settings increment(Settings settings) {
        return new Settings(settings.julia(), settings.cacheLimitBytes() + 1, settings.folders());
    }

    static final class OtherProcess {
        private OtherProcess() {}

        public static void main(String[] arguments) {
            var store = new SettingsFile(UserFolders.under(Path.of(arguments[0])));
            store.update(SettingsFileTest::increment);
            System.out.println("started");
            IntStream.range(0, UPDATES).forEach(_ -> store.update(SettingsFileTest::increment));
        }
    }
}
