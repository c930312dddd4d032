package perfchecker.julia.session;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import perfchecker.core.Job;
import perfchecker.core.UserError;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.core.report.Phrases;
import perfchecker.core.settings.UserFolders;
import perfchecker.core.usecase.Notebooks;
import perfchecker.julia.process.Child;
import perfchecker.julia.process.OutputTail;
import perfchecker.julia.process.Supervisor;
import perfchecker.julia.runtime.JuliaScripts;

/// A process that serves one notebook. It reads its secret and the word to stop from its input, and reports in lines
/// of the form `PERFCHECKER_PLUTO kind text`; `pluto_server.jl` is the other side.
public final class PlutoServer implements Notebooks.Session {
    private static final String PREFIX = "PERFCHECKER_PLUTO ";
    private static final int SECRET_BYTES = 32;
    private static final Duration POLL = Duration.ofMillis(50);

    private final String secret;
    private final ServerLog log;
    private final Job job;
    private final Patience patience;
    private final JobLock jobs;
    private final Child child;
    private final List<OutputTail> streams;
    private volatile Path file;
    private volatile String port = "";
    private volatile String notebookId = "";
    private volatile boolean stopping;
    private volatile boolean notebooksEnded;

    /// How long each wait may take.
    public record Patience(Duration start, Duration notebooks, Duration jobs) {
        /// A start may precompile Pluto. Pluto gives a busy notebook 30 s, and a job gives its cleanup a minute.
        public static final Patience USUAL =
                new Patience(Duration.ofMinutes(10), Duration.ofSeconds(40), Duration.ofSeconds(70));
    }

    /// How to start a server.
    ///
    /// @param variables laid over the inherited ones
    public record Plan(List<String> command, Path notebook, Map<String, String> variables, Patience patience) {
        public static Plan of(
                JuliaRuntime julia, Path project, Path notebook, UserFolders folders, Map<String, String> variables) {
            Path script = JuliaScripts.install(folders, PlutoServer.class, "pluto_server.jl");
            List<String> command = List.of(
                    julia.executable().toString(),
                    "--startup-file=no",
                    "--color=no",
                    "--project=" + project,
                    script.toString(),
                    notebook.toString());
            return new Plan(command, notebook, variables, Patience.USUAL);
        }
    }

    private PlutoServer(Supervisor supervisor, Plan plan, Job job) {
        byte[] random = new byte[SECRET_BYTES];
        new SecureRandom().nextBytes(random);
        this.secret = HexFormat.of().formatHex(random);
        this.log = new ServerLog(secret, job.log());
        this.job = job;
        this.patience = plan.patience;
        this.file = plan.notebook;
        this.jobs = JobLock.create();
        var variables = new HashMap<>(plan.variables);
        variables.put(JobLock.VARIABLE, jobs.file().toString());
        // A Pluto outside a depot's package store would load its editor from other hosts.
        variables.put("JULIA_PLUTO_FORCE_BUNDLED", "ja");
        this.child = supervisor.start(plan.command, plan.notebook.resolveSibling(""), variables);
        this.streams = List.of(
                OutputTail.follow(child.stdout(), 0, this::hear), OutputTail.follow(child.stderr(), 0, log::add));
    }

    /// Returns when the notebook's page can be loaded.
    ///
    /// @param onCrash gets a message if the server ends later without having been stopped
    public static PlutoServer start(Supervisor supervisor, Plan plan, Job job, Consumer<String> onCrash) {
        job.announce("Starting Julia");
        var server = new PlutoServer(supervisor, plan, job);
        try {
            server.send(server.secret);
            server.awaitReady();
        } catch (RuntimeException e) {
            server.kill();
            throw e;
        }
        Thread.ofPlatform().daemon().name("Pluto watcher").start(() -> server.watch(onCrash));
        return server;
    }

    private void hear(String line) {
        if (!line.startsWith(PREFIX)) {
            log.add(line);
            return;
        }
        String[] words = line.substring(PREFIX.length()).split(" ", 2);
        String text = words[words.length - 1];
        switch (words[0]) {
            case "stage" -> job.announce(text);
            case "port" -> port = text;
            case "ready" -> notebookId = text;
            case "file" -> file = Path.of(text);
            case "stopped" -> notebooksEnded = true;
            default -> log.add(line);
        }
    }

    private void awaitReady() {
        Instant deadline = Instant.now().plus(patience.start);
        while (notebookId.isEmpty()) {
            job.cancellation().throwIfRequested();
            if (child.waitFor(POLL)) {
                throw new UserError(exit("Pluto did not start")
                        + " If a package is missing or damaged, install Pluto again." + log.ending());
            }
            if (Instant.now().isAfter(deadline)) {
                throw new UserError("Pluto was not ready after " + Phrases.duration(patience.start)
                        + " and was stopped. Start it again: what Julia has precompiled so far is kept."
                        + log.ending());
            }
        }
    }

    private void watch(Consumer<String> onCrash) {
        child.awaitExitCode();
        if (!stopping) {
            kill();
            onCrash.accept(exit("Pluto has crashed")
                    + " The file holds every cell that was run. Restart the session to go on." + log.ending());
        }
    }

    private String exit(String what) {
        streams.forEach(OutputTail::finish);
        return what + ": Julia ended with code " + child.exitCode() + ".";
    }

    /// The server stays until the jobs have ended, because its end kills all that it started.
    @Override
    public synchronized void stop() {
        if (stopping || child.waitFor(Duration.ZERO)) {
            return;
        }
        stopping = true;
        try {
            send("stop");
            Instant deadline = Instant.now().plus(patience.notebooks);
            boolean exited = false;
            while (!notebooksEnded && !exited && Instant.now().isBefore(deadline)) {
                exited = child.waitFor(POLL);
            }
            String trouble = jobs.awaitJobs(patience.jobs)
                    .orElse("A measurement did not end in time and was killed. What its workload created may remain.");
            if (!trouble.isEmpty()) {
                throw new UserError(trouble);
            }
        } finally {
            kill();
        }
    }

    private void kill() {
        child.close();
        jobs.delete();
    }

    private void send(String line) {
        try {
            child.stdin().write((line + "\n").getBytes(UTF_8));
            child.stdin().flush();
        } catch (IOException _) {
            // The process has ended, which whoever waits for its answer finds out.
        }
    }

    @Override
    public URI address() {
        return URI.create("http://127.0.0.1:" + port + "/");
    }

    @Override
    public String secret() {
        return secret;
    }

    @Override
    public String page() {
        return "edit?id=" + notebookId;
    }

    @Override
    public Path file() {
        return file;
    }
}
