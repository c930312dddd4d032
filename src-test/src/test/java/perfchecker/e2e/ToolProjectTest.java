package perfchecker.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.app.usecase.Toolbox;
import perfchecker.core.AtomicFiles;
import perfchecker.core.Cancellation;
import perfchecker.core.Job;
import perfchecker.core.UserError;
import perfchecker.julia.session.ToolProject;

/// Installing a tool with the real Pkg, from a registry and a repository in folders.
class ToolProjectTest {
    private static final String PACKAGE_ID = "0c1f6a52-5d3e-4b7a-8f19-3a6e2d7c4b90";

    @TempDir
    Path folder;

    @Test
    void installsTheWantedReleaseAfterAYesAndExplainsAFailure() {
        Path depot = folder.resolve("depot");
        publish(depot.resolve("registries/Local"), List.of("1.2.0", "2.0.0"));
        Toolbox tools = new SessionBench(folder.resolve("settings")).notebooks.tools();
        Map<String, String> variables = Map.of(
                "JULIA_DEPOT_PATH", depot + File.pathSeparator,
                "JULIA_PKG_SERVER", "",
                "JULIA_PKG_OFFLINE", "false",
                "JULIA_PKG_PRECOMPILE_AUTO", "0");
        var agreeing = new Job(new Cancellation(), _ -> {}, _ -> {}, _ -> true);
        Consumer<String> install = release -> new ToolProject(folder.resolve("perf/tool"), "Sample", release)
                .install(
                        "It is needed.",
                        tools.engine().julia().get(),
                        tools.supervisor(),
                        tools.folders(),
                        variables,
                        agreeing);

        assertThatThrownBy(() -> install.accept("3"))
                .isInstanceOf(UserError.class)
                .hasMessageContainingAll("could not install Sample.jl 3.x", "try again", "Unsatisfiable");
        install.accept("1");

        assertThat(folder.resolve("perf/tool/Manifest.toml")).content().contains("version = \"1.2.0\"");
        assertThat(depot.resolve("environments")).doesNotExist();
    }

    private void publish(Path registry, List<String> versions) {
        var tool = new SamplePackage(folder.resolve("Sample")).source("");
        var releases = new StringBuilder();
        for (String version : versions) {
            tool.write("Project.toml", SamplePackage.PROJECT.replace("0.1.0", version))
                    .commit(version);
            releases.append(
                    "[\"%s\"]\ngit-tree-sha1 = \"%s\"\n".formatted(version, tool.git("rev-parse", "HEAD^{tree}")));
        }
        AtomicFiles.writeString(registry.resolve("Sample/Versions.toml"), releases.toString());
        AtomicFiles.writeString(
                registry.resolve("Sample/Package.toml"),
                "name = \"Sample\"\nuuid = \"%s\"\nrepo = '%s'\n".formatted(PACKAGE_ID, tool.root));
        AtomicFiles.writeString(registry.resolve("Registry.toml"), """
                name = "Local"
                uuid = "6f0d5c1e-2b7a-4c39-9e84-1d3a5b7c9e20"
                [packages]
                %s = { name = "Sample", path = "Sample" }
                """.formatted(PACKAGE_ID));
    }
}
