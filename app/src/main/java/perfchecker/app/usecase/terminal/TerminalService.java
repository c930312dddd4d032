package perfchecker.app.usecase.terminal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perfchecker.app.usecase.Toolbox;
import perfchecker.core.AtomicFiles;
import perfchecker.core.Job;
import perfchecker.core.TextFiles;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.core.usecase.Terminals;
import perfchecker.julia.cache.CacheLayout;
import perfchecker.julia.environment.Environment;
import perfchecker.julia.session.JuliaRepl;
import perfchecker.julia.session.ToolProject;
import perfchecker.julia.worker.WorkerInRepl;

/// Starts REPLs, with a case or a file loaded if asked.
///
/// @param variables laid over those that Julia inherits
public record TerminalService(Toolbox tools, Map<String, String> variables) implements Terminals {
    private static final String DEBUGGER = "Debugger";

    public TerminalService(Toolbox tools) {
        this(tools, Map.of());
    }

    @Override
    public Repl open(Path root, Start start, Job job) {
        JuliaRuntime julia = runtime();
        return switch (start) {
            case Start.Prompt _ -> start(julia, root, Map.of(), () -> {});
            case Start.IncludedFile(Path file, boolean debug) -> {
                TextFiles.read(file);
                Map<String, Object> request = request(String.valueOf(file.getFileName()), debug, julia, root, job);
                request.put("file", file.toString());
                yield start(julia, root, request, () -> {});
            }
            case Start.LoadedCase(String label, boolean debug) -> {
                var cases = new WorkTreeCases(tools.engine(), julia, root, job);
                WorkTreeCases.Found found = cases.find(label);
                Map<String, Object> request = request(label, debug, julia, root, job);
                Environment environment = cases.environment(found);
                request.put("definition", WorkerInRepl.definition(found.workload()));
                request.put("environment", environment.project().toString());
                request.put("worker", WorkerInRepl.loadPath(tools.folders()).toString());
                request.put("depot", new CacheLayout(tools.folders()).depot().toString());
                yield start(julia, root, request, environment::close);
            }
        };
    }

    private Map<String, Object> request(String title, boolean debug, JuliaRuntime julia, Path root, Job job) {
        List<String> debugger =
                debug ? List.of(debuggerProject(julia, root, job).toString()) : List.of();
        return new HashMap<>(Map.of("title", title, "debug", debug, "debugger", debugger));
    }

    private Repl start(JuliaRuntime julia, Path root, Map<String, Object> request, Runnable release) {
        try {
            return JuliaRepl.start(tools.supervisor(), tools.folders(), julia, root, request, variables, release);
        } catch (RuntimeException e) {
            release.run();
            throw e;
        }
    }

    private Path debuggerProject(JuliaRuntime julia, Path root, Job job) {
        var own = new ToolProject(root.resolve(DEBUGGER_ENVIRONMENT), DEBUGGER, "");
        String release = julia.version().replaceFirst("(\\d+\\.\\d+).*", "v$1");
        return Stream.concat(
                        Stream.of(root, root.resolve("perf"), own.folder()),
                        julia.depots().stream().map(depot -> depot.resolve("environments", release)))
                .filter(project -> ToolProject.versionIn(
                                project, DEBUGGER, julia, tools.engine().environments())
                        .isPresent())
                .findFirst()
                .orElseGet(() -> {
                    own.install(
                            "Debugging needs Debugger.jl, which is not installed.",
                            julia,
                            tools.supervisor(),
                            tools.folders(),
                            variables,
                            job);
                    return own.folder();
                });
    }

    @Override
    public List<String> cases(Path root, Job job) {
        return new WorkTreeCases(tools.engine(), runtime(), root, job).labels();
    }

    private JuliaRuntime runtime() {
        return julia().map(tools.locator()::find).orElseGet(tools.engine().julia());
    }

    @Override
    public Optional<Path> julia() {
        return Optional.of(choiceFile())
                .filter(Files::exists)
                .map(file -> TextFiles.read(file).replace("\uFEFF", "").strip())
                .filter(path -> !path.isEmpty())
                .map(Path::of);
    }

    @Override
    public void chooseJulia(@Nullable Path executable) {
        if (executable != null) {
            tools.locator().find(executable);
        }
        AtomicFiles.writeString(choiceFile(), executable == null ? "" : executable.toAbsolutePath() + "\n");
    }

    private Path choiceFile() {
        return tools.folders().settings().resolve("repl-julia.txt");
    }
}
