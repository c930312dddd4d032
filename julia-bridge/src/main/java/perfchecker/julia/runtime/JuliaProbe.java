package perfchecker.julia.runtime;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import perfchecker.core.AtomicFiles;
import perfchecker.core.Job;
import perfchecker.core.Sha256;
import perfchecker.core.UserError;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.core.settings.UserFolders;
import perfchecker.julia.process.Supervisor;

/// Asks a Julia to describe itself, and keeps the answer until something that it depends on changes.
record JuliaProbe(Supervisor supervisor, UserFolders folders, JuliaCandidates surroundings) {
    private static final Duration TIMEOUT = Duration.ofSeconds(60);
    private static final List<String> DECIDING_VARIABLES =
            List.of("JULIA_DEPOT_PATH", "JULIA_BINDIR", "JULIAUP_CHANNEL", "HOME", "USERPROFILE", "COMPUTERNAME");
    private static final List<String> FACTS =
            List.of("version", "executable", "standardLibrary", "kernel", "architecture", "cpuName", "hostName");

    JuliaRuntime describe(Path program) {
        Path saved = folders.cache().resolve("runtimes", key(program));
        String earlier = readIfPresent(saved);
        Optional<JuliaRuntime> known = parse(earlier).filter(runtime -> earlier.startsWith(binaryLine(runtime)));
        if (known.isPresent()) {
            return known.get();
        }
        Supervisor.Finished answer = ask(program);
        JuliaRuntime runtime = parse(answer.stdout()).orElseThrow(() -> notJulia(program, answer));
        if (alwaysStarts(program, runtime)) {
            AtomicFiles.writeString(saved, binaryLine(runtime) + answer.stdout());
        }
        return runtime;
    }

    Path script() {
        return JuliaScripts.install(folders, JuliaProbe.class, "probe.jl");
    }

    private Supervisor.Finished ask(Path program) {
        Path script = script();
        List<String> command =
                List.of(program.toString(), "--startup-file=no", "--compile=min", "-O0", script.toString());
        return supervisor.run(command, script.resolveSibling(""), surroundings.variables(), TIMEOUT, Job.unattended());
    }

    /// The shim of another version manager picks a Julia by rules that we cannot watch.
    private static boolean alwaysStarts(Path program, JuliaRuntime runtime) {
        try {
            return Files.isSameFile(program, runtime.executable())
                    || program.toRealPath().endsWith("julialauncher")
                    || Files.exists(program.resolveSibling("juliaup.exe"));
        } catch (IOException e) {
            return false;
        }
    }

    private String key(Path program) {
        var parts = new ArrayList<String>();
        parts.add(identity(program));
        parts.add(identity(surroundings.juliaupFolder().resolve("juliaup.json")));
        // The machines of a cluster share a home folder, but not a processor.
        parts.add(readIfPresent(Path.of("/proc/sys/kernel/hostname")));
        for (String name : DECIDING_VARIABLES) {
            parts.add(String.valueOf(surroundings.variables().get(name)));
        }
        return Sha256.of(String.join("\0", parts)).substring(0, 24);
    }

    private static String binaryLine(JuliaRuntime runtime) {
        return "binary=" + identity(runtime.executable()) + " " + identity(runtime.standardLibrary()) + "\n";
    }

    private static String identity(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return file.toRealPath() + " " + attributes.size() + " " + attributes.lastModifiedTime();
        } catch (IOException e) {
            return "absent";
        }
    }

    private static String readIfPresent(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            return "";
        }
    }

    private static Optional<JuliaRuntime> parse(String answer) {
        Map<String, String> facts = new HashMap<>();
        var depots = new LinkedHashSet<Path>();
        for (String line : answer.lines().toList()) {
            String[] pair = line.split("=", 2);
            if (pair.length == 2 && pair[0].equals("depot")) {
                depots.add(Path.of(pair[1]).toAbsolutePath().normalize());
            } else if (pair.length == 2) {
                facts.put(pair[0], pair[1]);
            }
        }
        if (!facts.keySet().containsAll(FACTS) || depots.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(new JuliaRuntime(
                Path.of(facts.getOrDefault("executable", "")).normalize(),
                facts.getOrDefault("version", ""),
                Path.of(facts.getOrDefault("standardLibrary", "")).normalize(),
                List.copyOf(depots),
                facts.getOrDefault("kernel", ""),
                facts.getOrDefault("architecture", ""),
                facts.getOrDefault("cpuName", ""),
                facts.getOrDefault("hostName", "")));
    }

    private static UserError notJulia(Path program, Supervisor.Finished answer) {
        if (answer.timedOut()) {
            return new UserError(program + " did not answer within " + TIMEOUT.toSeconds() + " seconds.");
        }
        String complaint = answer.stderrTail().strip().lines().findFirst().orElse("no message");
        return new UserError(
                program + " does not run as Julia (exit code " + answer.exitCode() + ", " + complaint + ").");
    }
}
