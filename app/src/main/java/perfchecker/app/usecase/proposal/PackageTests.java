package perfchecker.app.usecase.proposal;

import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import perfchecker.app.usecase.Toolbox;
import perfchecker.app.usecase.compare.Engine;
import perfchecker.core.Job;
import perfchecker.core.UserError;
import perfchecker.core.json.Json;
import perfchecker.core.json.Toml;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.core.proposal.Visible;
import perfchecker.core.report.Phrases;
import perfchecker.core.revision.PackagePaths;
import perfchecker.core.source.FileTree;
import perfchecker.core.source.PackageFolder;
import perfchecker.julia.cache.Lease;
import perfchecker.julia.environment.Environment;
import perfchecker.julia.environment.EnvironmentRequest;
import perfchecker.julia.process.Supervisor;

/// Runs `test/runtests.jl` of a revision, in an export and an environment of ours.
record PackageTests(Toolbox tools, PackagePaths paths, Job job) {
    private static final String SCRIPT = "test/runtests.jl";
    private static final Duration TIMEOUT = Duration.ofHours(1);
    private static final int MOST_CHARACTERS = 3_000;

    static Predicate<String> filesOf(PackagePaths paths) {
        return path -> path.startsWith(paths.of("test/"));
    }

    boolean existIn(FileTree files) {
        return files.files().containsKey(paths.of(SCRIPT));
    }

    /// What they printed last, if they fail.
    Optional<String> failure(FileTree files) {
        Engine engine = tools.engine();
        JuliaRuntime julia = engine.julia().get();
        try (Lease export = engine.exports().export(files)) {
            Path folder = export.folder().resolve(paths.folder());
            var request = new EnvironmentRequest(
                    julia, paths.top(), export.folder(), paths.folder(), null, dependencies(folder));
            try (Environment environment = engine.environments().prepare(request, job)) {
                // As under Pkg.test, `@inbounds` is checked, which a patch for speed is likely to add.
                List<String> command = List.of(
                        julia.executable().toString(),
                        "--startup-file=no",
                        "--color=no",
                        "--check-bounds=yes",
                        folder.resolve(SCRIPT).toString());
                Supervisor.Finished run =
                        tools.supervisor().run(command, folder.resolve("test"), environment.variables(), TIMEOUT, job);
                run.stdout().lines().forEach(job.log());
                return run.exitCode() == 0 && !run.timedOut() ? Optional.empty() : Optional.of(describe(run, folder));
            }
        } catch (UserError e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }

    /// The packages that the tests declare, in either of Pkg's ways.
    private static Set<String> dependencies(Path folder) {
        var names = new TreeSet<String>();
        PackageFolder.projectFile(folder)
                .ifPresent(file -> names.addAll(
                        Json.toStrings(Toml.read(file).path("targets").path("test"))));
        PackageFolder.projectFile(folder.resolve("test"))
                .ifPresent(file -> names.addAll(Toml.read(file).path("deps").propertyNames()));
        return names;
    }

    private static String describe(Supervisor.Finished run, Path folder) {
        String printed = run.stdout().replace(folder + File.separator, "").strip();
        String end = printed.substring(Math.max(0, printed.length() - MOST_CHARACTERS));
        String error = Phrases.cut(run.error().replace(folder + File.separator, ""), MOST_CHARACTERS);
        return Visible.text((end + "\n" + error).strip());
    }
}
