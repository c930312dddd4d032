package perfchecker.julia.control;

import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import perfchecker.core.Job;
import perfchecker.core.UserError;
import perfchecker.core.items.Outline;
import perfchecker.core.items.SourceFile;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.julia.environment.Environments;
import perfchecker.julia.worker.Launch;
import perfchecker.julia.worker.Worker;
import perfchecker.julia.worker.WorkerFailure;
import perfchecker.julia.worker.Workers;

/// Julia's parser in a worker that sees no project. It starts when a text is new to it, and stays until closed.
public final class ItemParser implements Outline.Parser, AutoCloseable {
    private static final Duration TIMEOUT = Duration.ofMinutes(2);

    private final Workers workers;
    private final Launch launch;
    private final Map<String, Outline> known;
    private final Job job;
    private @Nullable Worker worker;

    /// Starts no process yet.
    ///
    /// @param known the outlines of the latest request, by Julia version and content; it may outlive this parser
    public ItemParser(
            Workers workers, Environments environments, JuliaRuntime runtime, Map<String, Outline> known, Job job) {
        Path nowhere = workers.folder();
        this.workers = workers;
        this.launch = new Launch(
                runtime, nowhere, nowhere, environments.variables(runtime, nowhere), 1, Launch.CompiledCode.IMAGE);
        this.known = known;
        this.job = job;
    }

    /// Starts the process ahead of the next edit.
    public Worker start() {
        if (worker == null || !worker.isAlive()) {
            worker = workers.start(launch, TIMEOUT, job);
        }
        return worker;
    }

    @Override
    public List<Outline> outline(List<SourceFile> files) {
        var outlines = new HashMap<>(known);
        List<SourceFile> unseen = files.stream()
                .filter(file -> !outlines.containsKey(keyOf(file)))
                .toList();
        List<Outline> parsed = unseen.isEmpty() ? List.of() : parse(unseen);
        for (int index = 0; index < unseen.size(); index++) {
            outlines.put(keyOf(unseen.get(index)), parsed.get(index));
        }
        known.putAll(outlines);
        known.keySet().retainAll(files.stream().map(this::keyOf).collect(Collectors.toSet()));
        return files.stream()
                .map(file -> Objects.requireNonNull(outlines.get(keyOf(file))))
                .toList();
    }

    private List<Outline> parse(List<SourceFile> files) {
        try {
            return start().outline(files.stream().map(SourceFile::text).toList());
        } catch (WorkerFailure e) {
            throw new UserError("Julia could not parse the package's files: " + e.getMessage(), e);
        }
    }

    private String keyOf(SourceFile file) {
        return launch.runtime().version() + " " + file.sha256();
    }

    @Override
    public void close() {
        if (worker != null) {
            worker.close();
        }
    }
}
