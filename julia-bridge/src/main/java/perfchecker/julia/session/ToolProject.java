package perfchecker.julia.session;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import perfchecker.core.Job;
import perfchecker.core.UserError;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.core.settings.UserFolders;
import perfchecker.core.source.PackageFolder;
import perfchecker.julia.environment.Environment;
import perfchecker.julia.environment.Environments;
import perfchecker.julia.process.Supervisor;
import perfchecker.julia.runtime.JuliaScripts;

/// A Julia project of the user's that holds one tool, so that the tool's dependencies constrain nothing else.
///
/// @param version the releases to install, as Pkg spells them; empty for the newest
public record ToolProject(Path folder, String name, String version) {
    private static final Duration INSTALL_TIMEOUT = Duration.ofMinutes(30);

    /// The version that Julia would load from a project. It only reads files.
    public static Optional<String> versionIn(Path project, String name, JuliaRuntime julia, Environments environments) {
        if (PackageFolder.projectFile(project).isEmpty()) {
            return Optional.empty();
        }
        try (Environment environment = environments.existing(julia, project)) {
            return environment.versionOf(name);
        }
    }

    /// Adds the tool if the job allows the download.
    ///
    /// @param reason a sentence that says why it is needed
    /// @param variables laid over the inherited ones
    public void install(
            String reason,
            JuliaRuntime julia,
            Supervisor supervisor,
            UserFolders folders,
            Map<String, String> variables,
            Job job) {
        String tool = name + ".jl" + (version.isEmpty() ? "" : " " + version + ".x");
        String download =
                "%s Julia's package manager will download %s and its dependencies, and record them in %s. No other project changes."
                        .formatted(reason, tool, folder);
        if (!job.downloadConsent().test(download)) {
            job.cancellation().throwIfRequested();
            throw new UserError(reason + " The download was not allowed. Try again to be asked once more, or add "
                    + name + " to the project " + folder + " yourself.");
        }
        job.announce("Installing and precompiling " + tool);
        Path script = JuliaScripts.install(folders, ToolProject.class, "add_tool.jl");
        List<String> command = List.of(
                julia.executable().toString(),
                "--startup-file=no",
                "--color=no",
                "--project=" + folder,
                script.toString(),
                name,
                version);
        Supervisor.Finished finished =
                supervisor.run(command, script.resolveSibling(""), variables, INSTALL_TIMEOUT, job);
        if (finished.exitCode() != 0) {
            throw new UserError(
                    "Pkg could not install %s in %s. Check the network and Julia's registries, then try again.\n%s"
                            .formatted(tool, folder, finished.error()));
        }
    }
}
