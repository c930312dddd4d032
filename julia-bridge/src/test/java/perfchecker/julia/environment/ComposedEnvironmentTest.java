package perfchecker.julia.environment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static perfchecker.julia.environment.Workshop.STATISTICS;
import static perfchecker.julia.environment.Workshop.manifest;
import static perfchecker.julia.environment.Workshop.named;
import static perfchecker.julia.environment.Workshop.pathEntry;
import static perfchecker.julia.environment.Workshop.releaseEntry;
import static perfchecker.julia.environment.Workshop.uuid;
import static perfchecker.julia.environment.Workshop.writePackage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.core.AtomicFiles;
import perfchecker.core.UserError;
import perfchecker.core.measure.EnvironmentProvenance.DevelopmentSource;

/// Environments that need no Pkg. Each is proved by what real Julia loads from it.
@DisabledOnOs(OS.WINDOWS)
class ComposedEnvironmentTest {
    private Workshop shop;

    @BeforeEach
    void open(@TempDir Path root) throws IOException {
        shop = new Workshop(root, julia());
    }

    Path julia() {
        return null;
    }

    @AfterEach
    void close() {
        shop.close();
        assertThat(shop.activities).as("runs of Pkg").isEmpty();
    }

    @Test
    void loadsTheRevisionAndNotAnInstalledCopy() {
        writeApp("baseline", "[deps]\n" + STATISTICS);
        shop.write("perf/Project.toml", "\uFEFF[deps]\r\n" + named("App") + "[compat]\r\nApp = \"7\"\r\n");
        shop.write("perf/Manifest.toml", manifest(shop.install("App", "7.0.0", "")));
        Path export = shop.export();
        writeApp("edited", "");

        Environment environment = shop.prepare(export);

        assertThat(shop.printCompiled(environment, "using App; print(App.MARK, App.Statistics.mean([1, 3]))"))
                .isEqualTo("baseline2.0");
        assertThat(environment.packageName()).isEqualTo("App");
        assertThat(environment.packages()).contains("App", "Statistics", "Random");
        assertThat(environment.sharedPackages()).isEmpty();
        assertThat(environment.provenance().developmentSources())
                .extracting(DevelopmentSource::path, DevelopmentSource::files)
                .containsExactly(tuple(export, 2));
        assertThat(shop.prepare(export).project()).isEqualTo(environment.project());
    }

    @Test
    void takesSiblingsFromTheSameRevision() {
        writePackage(shop.checkout.resolve("lib/App"), "App", "1.0.0", "", "[deps]\n" + named("Near", "Listed"));
        writePackage(shop.checkout.resolve("lib/Near"), "Near", "1.0.0", "old", "");
        writePackage(shop.checkout.resolve("a/b/c/d/e/Listed"), "Listed", "1.0.0", "old", "");
        shop.write(
                "lib/App/Manifest.toml",
                manifest(shop.install("Near", "1.0.0", ""), pathEntry("Listed", shop.checkout + "/a/b/c/d/e/Listed")));
        Path export = shop.export();
        writePackage(shop.checkout.resolve("lib/Near"), "Near", "1.0.0", "new", "");
        writePackage(shop.checkout.resolve("a/b/c/d/e/Listed"), "Listed", "1.0.0", "new", "");

        Environment environment = shop.prepare(
                new EnvironmentRequest(shop.julia, shop.checkout, export, "lib/App", null, Set.of()), false);

        assertThat(marks(environment, "Near", "Listed")).isEqualTo("old old");
    }

    @Test
    void followsSourcesAndManifestPathsInsideAndOutsideTheRepository() {
        writeApp("", "[deps]\n" + named("Inside", "Outside", "Ignored") + """
                [sources]
                Inside = {path = "test/Inside"}
                Outside = {path = "../Outside"}
                """);
        writePackage(shop.checkout.resolve("test/Inside"), "Inside", "1.0.0", "old", "");
        writePackage(shop.user.resolve("Outside"), "Outside", "1.0.0", "out", "[deps]\n" + named("Far"));
        writePackage(shop.user.resolve("Far"), "Far", "1.0.0", "far", "");
        writePackage(shop.checkout.resolve("dev/Ignored"), "Ignored", "1.0.0", "dev", "");
        shop.write(".gitignore", "/dev/\r\n");
        shop.write("Manifest.toml", manifest(pathEntry("Far", "../Far"), pathEntry("Ignored", "dev/Ignored")));
        Path export = shop.export("dev/");
        writePackage(shop.checkout.resolve("test/Inside"), "Inside", "1.0.0", "new", "");

        Environment environment = shop.prepare(export);

        assertThat(shop.print(environment, "using App; print(App.Inside.MARK, App.Outside.Far.MARK, App.Ignored.MARK)"))
                .isEqualTo("oldfardev");
        assertThat(environment.sharedPackages()).containsExactly("Ignored", "Outside");
    }

    @Test
    void aSiblingThatTheRevisionLacksDoesNotComeFromTheWorkTree() {
        writeApp("", "");
        writePackage(shop.checkout.resolve("lib/New"), "New", "1.0.0", "", "");
        shop.write("perf/Project.toml", "[deps]\n" + named("New") + "[sources]\nNew = {path = \"../lib/New\"}\n");

        assertThat(shop.prepare(shop.export("lib/")).packages()).doesNotContain("New");
        assertThat(shop.prepare(shop.export()).packages()).contains("New");
    }

    @Test
    void usesTheManifestOfAWorkspaceAndTheOneForThisJulia() {
        shop.write("Project.toml", "[workspace]\nprojects = [\"packages/App\"]\n");
        writePackage(shop.checkout.resolve("packages/App"), "App", "1.0.0", "", "[deps]\n" + named("Dep"));
        shop.write("Manifest.toml", manifest(shop.install("Dep", "1.0.0", "")));
        String release = Version.minorRelease(shop.julia.version());
        shop.write("Manifest-v" + release + ".toml", manifest(shop.install("Dep", "1.1.0", "")));

        Environment environment = shop.prepare(
                new EnvironmentRequest(shop.julia, shop.checkout, shop.export(), "packages/App", null, Set.of()),
                false);

        assertThat(marks(environment, "Dep")).isEqualTo("1.1.0");
    }

    @Test
    void findsWhatWorkloadsAndTestsDeclareAndNamesWhatIsMissing() {
        writeApp("", "[extras]\n" + named("Extra", "AbsentExtra"));
        shop.write("perf/Project.toml", "[deps]\n" + named("Perf", "Plugin"));
        shop.write("benchmark/Project.toml", "[deps]\n" + named("Bench"));
        shop.write("test/Project.toml", "[deps]\n" + named("Tester", "Absent"));
        shop.write(
                "perf/Manifest.toml",
                manifest(
                        shop.install("Perf", "1.0.0", ""), shop.install("Plugin", "1.0.0", "[deps]\n" + named("App"))));
        shop.write("benchmark/Manifest.toml", manifest(shop.install("Bench", "2.0.0", "")));
        shop.write("test/Manifest.toml", manifest(shop.install("Tester", "3.0.0", "")));
        Path global = shop.depot.resolve("environments/v" + Version.minorRelease(shop.julia.version()));
        AtomicFiles.writeString(global.resolve("Project.toml"), "[deps]\n" + named("Extra", "Asked", "Unasked"));
        AtomicFiles.writeString(
                global.resolve("Manifest.toml"),
                manifest(
                        shop.install("Extra", "4.0.0", ""),
                        shop.install("Asked", "5.0.0", ""),
                        shop.install("Unasked", "1.0.0", "")));

        Environment environment = shop.prepare(shop.export(), "Asked", "Unknown");

        assertThat(marks(environment, "Perf", "Bench", "Tester", "Extra", "Asked"))
                .isEqualTo("1.0.0 2.0.0 3.0.0 4.0.0 5.0.0");
        assertThat(environment.sharedPackages()).containsExactly("Asked", "Bench", "Extra", "Perf", "Tester");
        assertThat(environment.packages()).contains("Plugin").doesNotContain("Absent", "Unknown", "Unasked");
        assertThat(environment.whereToAdd("Unknown")).contains("perf/Project.toml", "Pkg.add(\"Unknown\")");
        assertThat(environment.whereToAdd("Absent")).contains("test/Project.toml", "--allow-downloads");
        assertThat(shop.questions).isEmpty();
    }

    @Test
    void eachRevisionGetsTheVersionsThatItsBoundsAllow() {
        shop.write("perf/Project.toml", "");
        shop.write(
                "perf/Manifest.toml",
                manifest(
                        shop.install("Dep", "2.0.0", ""),
                        shop.install("Wrapper", "2.0.0", "[deps]\n" + named("Dep") + "[compat]\nDep = \"2\""),
                        shop.install("Same", "1.5.0", "")));
        shop.write(
                "Manifest.toml",
                manifest(
                        shop.install("Dep", "1.0.0", ""),
                        shop.install("Wrapper", "1.0.0", "[deps]\n" + named("Dep")),
                        shop.install("Same", "1.0.0", "")));
        writeApp("", "[deps]\n" + named("Dep", "Wrapper", "Same") + "[compat]\nDep = \"1\"");
        Environment baseline = shop.prepare(shop.export());
        writeApp("", "[deps]\n" + named("Dep", "Same") + "[compat]\nDep = \"2\"");
        Environment candidate = shop.prepare(shop.export());

        assertThat(marks(baseline, "Dep", "Wrapper", "Same")).isEqualTo("1.0.0 1.0.0 1.5.0");
        assertThat(DependencyChanges.between(baseline, candidate))
                .containsExactly(
                        "Dep is 1.0.0 in the baseline and 2.0.0 in the candidate.",
                        "Only the baseline depends on Wrapper 1.0.0.");
        assertThat(DependencyChanges.between(candidate, candidate)).isEmpty();
    }

    @Test
    void saysWhenAPinnedVersionHadToBeReplaced() {
        writeApp("", "[deps]\n" + named("Dep"));
        shop.write("Manifest.toml", manifest(releaseEntry("Dep", "1.0.0", "a".repeat(40))));
        Path old = shop.export();
        shop.write("Manifest.toml", manifest(shop.install("Dep", "1.1.0", "")));

        List<String> changes = DependencyChanges.between(shop.prepare(old), shop.prepare(shop.export()));

        assertThat(shop.questions).singleElement().asString().contains("Dep 1.0.0");
        assertThat(changes).singleElement().asString().contains("Baseline", "Dep 1.0.0", "1.1.0 was used");
    }

    @Test
    void carriesOverExtensionsPreferencesAndArtifacts() {
        writeApp("", "[deps]\n" + named("Weak") + "[weakdeps]\n" + named("Weak", "Never") + """
                [extensions]
                AppWeakExt = "Weak"
                [preferences.App]
                kept = 1.0
                gone = true
                """);
        shop.write("ext/AppWeakExt.jl", "module AppWeakExt\nusing App, Weak\nend\n");
        shop.write(
                "LocalPreferences.toml", "[App]\nsize = 1\n\"a b\" = [\"é\\\"\", {x = 2}]\nat = 2020-01-02T03:04:00\n");
        shop.write("perf/Project.toml", "[deps]\n" + named("App", "Weak"));
        shop.write("perf/LocalPreferences.toml", "[App]\nsize = 2\n__clear__ = [\"gone\"]\n");
        shop.write("perf/Manifest.toml", manifest(shop.install("Weak", "1.0.0", "")));
        shop.write("Artifacts.toml", "[data]\ngit-tree-sha1 = \"" + "b".repeat(40) + "\"\n[[data.download]]\n");
        AtomicFiles.writeString(shop.depot.resolve("artifacts", "b".repeat(40), "file"), "content");

        String printed = shop.print(shop.prepare(shop.export()), """
                using App, Weak, Artifacts
                p = Base.get_preferences(Base.UUID("%s"))
                print(Base.get_extension(App, :AppWeakExt), " ", p["size"], " ", p["kept"], " ", haskey(p, "gone"))
                print(" ", p["a b"][1], p["a b"][2]["x"], " ", haskey(p, "at"), " ")
                print(readchomp(joinpath(artifact_path(artifact_hash("data", pkgdir(App, "Artifacts.toml"))), "file")))
                """.formatted(uuid("App")));

        assertThat(printed).isEqualTo("AppWeakExt 2 1.0 false é\"2 true content");
        assertThat(shop.questions).isEmpty();
    }

    @Test
    void aChosenProjectProvidesPackagesButNotTheMeasuredOne() throws IOException {
        writeApp("revision", "");
        Path chosen = shop.user.resolve("tools");
        writePackage(shop.user.resolve("Tool"), "Tool", "1.0.0", "tool", "");
        AtomicFiles.writeString(chosen.resolve("Project.toml"), "[deps]\n" + named("Tool", "App", "Absent"));
        Files.writeString(
                chosen.resolve("Manifest.toml"), manifest(pathEntry("Tool", "../Tool"), pathEntry("App", "../repo")));
        Path export = shop.export();
        writeApp("live", "");

        Environment composed =
                shop.prepare(new EnvironmentRequest(shop.julia, shop.checkout, export, "", chosen, Set.of()), false);
        assertThat(marks(composed, "Tool", "App")).isEqualTo("tool revision");

        try (Environment existing = shop.environments.existing(shop.julia, chosen)) {
            assertThat(marks(existing, "Tool", "App")).isEqualTo("tool live");
            assertThat(existing.project()).isEqualTo(chosen);
            assertThat(existing.packages()).contains("Tool").doesNotContain("Absent");
            assertThat(existing.whereToAdd("Absent")).contains("Pkg.instantiate()");
            assertThat(existing.provenance().manifestSha256()).isNotNull();
        }
    }

    @Test
    void namesWhatIsWrongWithAPackage() {
        assertRefused("has no Project.toml");
        shop.write("Project.toml", "name = \"App\"\n");
        assertRefused("lacks a name or a uuid");
        shop.write("Project.toml", "name = \"App\"\nuuid = \n");
        assertRefused("Project.toml:2");
        shop.write("Project.toml", Workshop.project("App", "1.0.0", "[deps]\nDep = \"1.2\"\n"));
        assertRefused("Project.toml", "\"Dep\" must be a UUID");
        writeApp("", "[deps]\n" + named("Dep") + "[sources]\nDep = {path = \"../gone\"}\n");
        assertRefused("App needs Dep", "../gone");
        assertThat(shop.questions).isEmpty();

        writeApp("", "[deps]\n" + named("Dep") + "[compat]\nDep = \"2\"\n");
        shop.write("Manifest.toml", "<<<<<<< HEAD\n");
        assertRefused("App needs Dep (compat \"2\")", "--allow-downloads");
        assertThat(shop.questions).singleElement().asString().contains("Download Dep", "registry");
        assertThat(shop.log).anyMatch(line -> line.contains("Manifest.toml:1"));
    }

    private void assertRefused(String... words) {
        assertThatThrownBy(() -> shop.prepare(shop.export()))
                .isInstanceOf(UserError.class)
                .hasMessageContainingAll(words);
    }

    private void writeApp(String mark, String rest) {
        writePackage(shop.checkout, "App", "1.0.0", mark, rest);
    }

    private String marks(Environment environment, String... names) {
        return shop.print(
                environment,
                "import " + String.join(", ", names) + "; join(stdout, [" + String.join(".MARK, ", names)
                        + ".MARK], ' ')");
    }
}
