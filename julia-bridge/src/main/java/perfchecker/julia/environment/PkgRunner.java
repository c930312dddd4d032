package perfchecker.julia.environment;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import perfchecker.core.AtomicFiles;
import perfchecker.core.FileProblems;
import perfchecker.core.Folders;
import perfchecker.core.Job;
import perfchecker.core.UserError;
import perfchecker.core.json.Json;
import perfchecker.core.settings.UserFolders;
import perfchecker.julia.cache.EntryLock;
import perfchecker.julia.process.Supervisor;
import perfchecker.julia.runtime.JuliaScripts;

/// Runs Pkg on a scratch project and our own depot.
record PkgRunner(Supervisor supervisor, UserFolders folders, Map<String, String> extraVariables) {
    private static final Duration TIMEOUT = Duration.ofHours(1);

    /// Gives the reason if Pkg fails. The versions that it chose go to `resolutions`.
    Optional<String> run(PkgRequest request, boolean online, Depots depots, Resolutions resolutions, Job job) {
        // Pkg fetches the General registry whenever it finds none, even if the user told it to stay offline.
        if (request.action() != PkgRequest.Action.ARTIFACTS && !depots.hasRegistry() && isToldToStayOffline()) {
            return Optional.of("There is no package registry, and JULIA_PKG_OFFLINE forbids downloading one.");
        }
        Path scratch = resolutions.scratch();
        try (var _ = EntryLock.toChange(scratch, job.cancellation())) {
            Folders.delete(scratch);
            write(request, scratch);
            Supervisor.Finished finished = start(request, online, depots, scratch, job);
            if (finished.exitCode() != 0) {
                String reason = reason(finished);
                reason.lines().forEach(job.log());
                return Optional.of(reason);
            }
            if (request.action() == PkgRequest.Action.RESOLVE) {
                resolutions.keep(scratch.resolve("Manifest.toml"));
            }
            Folders.delete(scratch);
            return Optional.empty();
        } catch (IOException e) {
            throw FileProblems.error("Cannot write to the cache folder " + scratch, e);
        }
    }

    private static boolean isToldToStayOffline() {
        String setting = Objects.toString(System.getenv("JULIA_PKG_OFFLINE"), "");
        return List.of("true", "t", "yes", "y", "1").contains(setting.toLowerCase(Locale.ROOT));
    }

    private static void write(PkgRequest request, Path scratch) throws IOException {
        Files.createDirectories(scratch);
        request.files().forEach((name, text) -> {
            Path file = scratch.resolve(name).normalize();
            if (!file.startsWith(scratch)) {
                throw new UserError("A package's name is not valid: " + name);
            }
            AtomicFiles.writeString(file, text);
        });
    }

    private Supervisor.Finished start(PkgRequest request, boolean online, Depots depots, Path scratch, Job job) {
        var variables = new HashMap<>(depots.variables(scratch));
        variables.put("JULIA_LOAD_PATH", "@stdlib");
        variables.put("JULIA_PKG_OFFLINE", Boolean.toString(!online));
        variables.put("JULIA_PKG_GC_AUTO", "false");
        variables.putAll(extraVariables);
        List<String> command = List.of(
                depots.julia().executable().toString(),
                "--startup-file=no",
                "--color=no",
                "-O0",
                JuliaScripts.install(folders, PkgRunner.class, "pkg.jl").toString(),
                Json.key(request.action()));
        return supervisor.run(command, scratch, variables, TIMEOUT, job);
    }

    private static String reason(Supervisor.Finished finished) {
        if (finished.timedOut()) {
            return "It did not finish within " + TIMEOUT.toMinutes() + " minutes.";
        }
        return (finished.stdout().isBlank() ? finished.stderrTail() : finished.stdout()).strip();
    }
}
