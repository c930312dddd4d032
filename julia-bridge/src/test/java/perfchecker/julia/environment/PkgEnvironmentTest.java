package perfchecker.julia.environment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static perfchecker.julia.environment.Workshop.STATISTICS;
import static perfchecker.julia.environment.Workshop.manifest;
import static perfchecker.julia.environment.Workshop.named;
import static perfchecker.julia.environment.Workshop.releaseEntry;
import static perfchecker.julia.environment.Workshop.writePackage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.core.Sha256;
import perfchecker.core.UserError;

/// Environments for which real Pkg has to choose or download.
@DisabledOnOs(OS.WINDOWS)
class PkgEnvironmentTest {
    private Workshop shop;
    private LocalRegistry registry;
    private Path remotes;

    @BeforeEach
    void open(@TempDir Path root) throws IOException {
        shop = new Workshop(root, julia());
        remotes = root.resolve("remotes");
        registry = new LocalRegistry(shop, remotes);
    }

    Path julia() {
        return null;
    }

    @AfterEach
    void close() {
        shop.close();
    }

    @Test
    void choosesAmongInstalledVersionsOnceForBothRevisions() throws IOException {
        shop.install("Dep", "1.0.0", "", registry.release("Dep", "1.0.0"));
        registry.release("Dep", "1.1.0");
        shop.install("Dep", "2.0.0", "", registry.release("Dep", "2.0.0"));
        writePackage(shop.user.resolve("Outside"), "Outside", "1.0.0", "", "[deps]\n" + named("Dep"));
        String declared =
                "[deps]\n" + named("Dep", "Outside") + STATISTICS + "[sources]\nOutside = {path = \"../Outside\"}\n";
        writeApp(declared + "[compat]\nDep = \"1\"\n");
        Environment baseline = shop.prepare(shop.export());
        writeApp(declared + "[compat]\nDep = \"1, 2\"\n");
        Environment candidate = shop.prepare(shop.export());

        assertThat(shop.print(candidate, "using Outside; print(Outside.Dep.MARK)"))
                .isEqualTo("1.0.0");
        assertThat(DependencyChanges.between(baseline, candidate)).isEmpty();
        assertThat(shop.activities).as("runs of Pkg").hasSize(1);
        assertThat(shop.questions).isEmpty();
    }

    @Test
    void downloadsOnlyWithConsentAndKeepsTheOtherVersions() throws IOException {
        registry.release("Dep", "1.0.0");
        String kept = shop.install("Kept", "1.0.0", "", registry.release("Kept", "1.0.0"));
        registry.release("Kept", "1.1.0");
        shop.write("Manifest.toml", manifest(kept));
        writeApp("[deps]\n" + named("Dep", "Kept"));
        Path export = shop.export();

        for (int run = 0; run < 2; run++) {
            assertThatThrownBy(() -> shop.prepare(export))
                    .isInstanceOf(UserError.class)
                    .hasMessageContainingAll("App needs Dep", "--allow-downloads");
        }
        assertThat(shop.activities).as("runs of Pkg").hasSize(1);
        assertThat(shop.questions).hasSize(2).allMatch(question -> question.startsWith("Download Dep,"));

        shop.prepareWithDownloads(export);
        assertThat(shop.print(shop.prepare(export), "using Dep, Kept; print(Dep.MARK, ' ', Kept.MARK)"))
                .isEqualTo("1.0.0 1.0.0");
        assertThat(shop.activities).as("runs of Pkg").hasSize(2);
    }

    @Test
    void downloadsTheVersionThatAManifestPinsAndAMissingArtifact() throws IOException {
        String treeHash = registry.release("Dep", "1.0.0");
        registry.release("Dep", "1.1.0");
        shop.write("Manifest.toml", manifest(releaseEntry("Dep", "1.0.0", treeHash)));
        writeApp("[deps]\n" + named("Dep") + STATISTICS);
        shop.write("Artifacts.toml", artifactOf("Dep", treeHash));

        Environment environment = shop.prepareWithDownloads(shop.export());

        String code = "using Dep, Artifacts; print(Dep.MARK, artifact_exists(Base.SHA1(\"" + treeHash + "\")))";
        assertThat(shop.print(environment, code)).as(shop.log.toString()).isEqualTo("1.0.0true");
        assertThat(shop.questions)
                .satisfiesExactly(
                        first -> assertThat(first).contains("Dep 1.0.0"),
                        second -> assertThat(second).contains("artifact data of App"));
    }

    @Test
    void clonesASourceAtItsRevisionAndDoesWithoutAWorkloadPackageThatIsNowhere() {
        registry.commit("Cloned", "1.0.0");
        registry.commit("Cloned", "1.1.0");
        String url = registry.url("Cloned");
        writeApp("[deps]\n" + named("Cloned") + "[sources]\nCloned = {url = \"" + url + "\", rev = \"v1.0.0\"}\n");
        shop.write("perf/Project.toml", "[deps]\n" + named("Nowhere"));

        Environment environment = shop.prepareWithDownloads(shop.export());

        assertThat(shop.print(environment, "using Cloned; print(Cloned.MARK)")).isEqualTo("1.0.0");
        assertThat(shop.questions).singleElement().asString().contains(url);
        assertThat(environment.packages()).doesNotContain("Nowhere");
    }

    @Test
    void pkgFetchesNoArtifactWithoutConsent() throws IOException {
        String treeHash = registry.release("Kept", "1.0.0");
        shop.write("Manifest.toml", manifest(shop.install("Kept", "1.0.0", "", treeHash)));
        Path installed = shop.depot.resolve("packages/Kept", Depots.slug(Workshop.uuid("Kept"), treeHash));
        Files.writeString(installed.resolve("Artifacts.toml"), artifactOf("Kept", treeHash));
        shop.install("Dep", "1.0.0", "", registry.release("Dep", "1.0.0"));
        writeApp("[deps]\n" + named("Dep", "Kept"));

        assertThatThrownBy(() -> shop.prepare(shop.export())).hasMessageContaining("--allow-downloads");
        assertThat(shop.ownDepot().resolve("artifacts", treeHash)).doesNotExist();
    }

    @Test
    void passesOnWhyPkgFailed() {
        writeApp("[deps]\n" + named("Unregistered"));

        assertThatThrownBy(() -> shop.prepareWithDownloads(shop.export()))
                .isInstanceOf(UserError.class)
                .hasMessageContainingAll("App needs Unregistered", "[sources]", "Pkg said");
    }

    /// Declares the files of a commit as the artifact `data`.
    private String artifactOf(String name, String treeHash) {
        Path archive = remotes.resolve("data.tar.gz");
        registry.git(name, "archive", "-o", archive.toString(), treeHash);
        return """
                [data]
                git-tree-sha1 = "%s"
                download = [{url = "file://%s", sha256 = "%s"}]
                """.formatted(treeHash, archive, Sha256.of(archive));
    }

    private void writeApp(String rest) {
        writePackage(shop.checkout, "App", "1.0.0", "", rest);
    }
}
