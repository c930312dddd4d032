package perfchecker.app.usecase;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.core.UserError;
import perfchecker.core.settings.Settings;
import perfchecker.core.settings.SettingsFile;
import perfchecker.core.source.Ref;
import perfchecker.core.usecase.InspectPackage.Summary;
import perfchecker.git.NewRepository;

class PackageInspectorTest {
    @TempDir
    Path home;

    private SetupFixture fixture;
    private PackageInspector inspector;

    @BeforeEach
    void start() {
        fixture = new SetupFixture(home);
        inspector = new PackageInspector(fixture.locator, new SettingsFile(fixture.folders));
    }

    @AfterEach
    void stop() {
        fixture.close();
    }

    @Test
    void describesAPackageWhoseCatalogHasABadEntry() throws IOException {
        Path root = new DemoPackage(fixture.folders).create().root();
        Files.writeString(
                root.resolve("perf/scenarios.toml"),
                "[[scenarios]]\nid = \"lost\"\nsource = \"absent.jl\"\n",
                StandardOpenOption.APPEND);

        Summary summary = inspector.summarize(root);

        assertThat(summary)
                .extracting(Summary::name, Summary::version, Summary::branch, Summary::perfProject)
                .containsExactly("TextStats", "0.3.0", "main", null);
        assertThat(summary.scenarios()).hasSize(6);
        assertThat(summary.catalogProblem()).contains("absent.jl");
        assertThat(summary.changedFiles()).containsExactly(" M perf/scenarios.toml");
        assertThat(summary.refs()).extracting(Ref::name).containsExactly("main", "v0.3.0", "v0.2.0", "v0.1.0");
        assertThat(summary.commits()).hasSize(11);
    }

    @Test
    void needsARepositoryButNoCommit() throws IOException {
        Path root = SetupFixture.tinyPackage(home.resolve("Tiny"));
        assertThatThrownBy(() -> inspector.summarize(root))
                .isInstanceOf(UserError.class)
                .hasMessageContaining("repository");

        NewRepository.init(root).close();

        Summary summary = inspector.summarize(root);
        assertThat(summary.commits()).isEmpty();
        assertThat(summary.catalogProblem()).isNull();
    }

    @Test
    void aGivenJuliaWinsOverTheSetting() {
        Path real = inspector.findJulia(null).executable();
        Path absent = home.resolve("no-julia");
        new SettingsFile(fixture.folders).update(old -> new Settings(absent, old.cacheLimitBytes(), old.folders()));

        assertThatThrownBy(() -> inspector.findJulia(null)).hasMessageContaining(absent.toString());
        assertThat(inspector.findJulia(real).executable()).isEqualTo(real);
    }
}
