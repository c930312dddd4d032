package perfchecker.app.usecase;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.core.AtomicFiles;
import perfchecker.core.Cancellation;
import perfchecker.core.Job;
import perfchecker.core.TextFiles;
import perfchecker.core.diagnosis.Analyzer;
import perfchecker.core.usecase.Suites;
import perfchecker.git.NewRepository;

/// Installing PerfChecker.jl or an analyzer with the real Pkg, from a local registry with an empty package of that
/// name.
class ControllerSetupTest {
    private static final String PACKAGE_UUID = "1f0e2d3c-4b5a-4968-8776-655443322110";

    @TempDir
    Path home;

    @Test
    void anOldVersionIsUpgradedOnlyWithConsent() {
        try (var fixture = new SetupFixture(home)) {
            publish(fixture, "PerfChecker", "0.2.0", "1.1.0");
            Path project = home.resolve("perf");
            AtomicFiles.writeString(
                    project.resolve("Project.toml"), "[deps]\nPerfChecker = \"" + PACKAGE_UUID + "\"\n");
            PackageSetup setup = setUpWithRegistry(fixture);
            var old = new Suites.Controller(project, "0.2.0");

            assertThatThrownBy(() -> setup.installController(old, Job.unattended()))
                    .hasMessageContaining("not allowed");
            assertThat(project.resolve("Manifest.toml")).doesNotExist();

            setup.installController(
                    old,
                    new Job(new Cancellation(), _ -> {}, _ -> {}, question -> question.contains(project.toString())));
            assertThat(project.resolve("Manifest.toml")).content().contains("version = \"1.1.0\"");
        }
    }

    @Test
    void anAnalyzerIsAddedOnlyWithConsentAndInAVersionThatItsAdapterKnows() {
        try (var fixture = new SetupFixture(home)) {
            publish(fixture, "JET", "0.11.0", "0.13.0");
            Path root = home.resolve("Sample");
            AtomicFiles.writeString(
                    root.resolve("Project.toml"),
                    "name = \"Sample\"\nuuid = \"11111111-2222-3333-4444-555555555555\"\n");
            PackageSetup setup = setUpWithRegistry(fixture);
            Analyzer.Provider jet = Analyzer.JET.provider().orElseThrow();

            assertThatThrownBy(() -> setup.installPackage(root, jet, Job.unattended()))
                    .hasMessageContaining("not allowed");
            assertThat(root.resolve("perf")).doesNotExist();

            setup.installPackage(
                    root, jet, new Job(new Cancellation(), _ -> {}, _ -> {}, question -> question.contains("JET")));
            assertThat(root.resolve("perf/Manifest.toml")).content().contains("version = \"0.11.0\"");
        }
    }

    private static PackageSetup setUpWithRegistry(SetupFixture fixture) {
        var variables = new HashMap<>(fixture.variables);
        variables.putAll(Map.of("JULIA_PKG_OFFLINE", "false", "JULIA_PKG_PRECOMPILE_AUTO", "0"));
        return new PackageSetup(new SetupScripts(fixture.supervisor, fixture.folders, fixture::julia, variables));
    }

    private void publish(SetupFixture fixture, String name, String... versions) {
        Path source = home.resolve("source");
        Path registry = home.resolve("depot/registries/Empty");
        String identity = "name = \"%s\"\nuuid = \"%s\"\n".formatted(name, PACKAGE_UUID);
        AtomicFiles.writeString(source.resolve("src/" + name + ".jl"), "module " + name + " end");
        var listed = new StringBuilder();
        try (NewRepository history = NewRepository.init(source)) {
            for (String version : versions) {
                AtomicFiles.writeString(source.resolve("Project.toml"), identity + "version = \"" + version + "\"\n");
                history.commitAll(version, Instant.EPOCH);
                String tree = fixture.run(
                                source,
                                "using LibGit2; print(LibGit2.GitHash(LibGit2.GitTree(LibGit2.GitRepo(\".\"), \"HEAD^{tree}\")))")
                        .getFirst();
                listed.append("[\"%s\"]\ngit-tree-sha1 = \"%s\"\n".formatted(version, tree));
            }
        }
        Path index = registry.resolve("Registry.toml");
        AtomicFiles.writeString(
                index, TextFiles.read(index) + PACKAGE_UUID + " = {name = \"" + name + "\", path = \"P\"}\n");
        AtomicFiles.writeString(registry.resolve("P/Package.toml"), identity + "repo = \"file://" + source + "\"\n");
        AtomicFiles.writeString(registry.resolve("P/Versions.toml"), listed.toString());
    }
}
