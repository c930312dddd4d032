package perfchecker.app.window.terminal;

import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import perfchecker.app.window.jobs.JobsViewModel;
import perfchecker.app.window.workspace.ReplRequest;
import perfchecker.app.window.workspace.Workspace;
import perfchecker.core.Job;
import perfchecker.core.usecase.Terminals;

/// Starts the REPLs that the screen or another one asks for.
final class TerminalViewModel {
    private final Workspace workspace;
    private final Terminals terminals;
    private final BiConsumer<Terminals.Start, Terminals.Repl> onStarted;
    private boolean closed;

    TerminalViewModel(Workspace workspace, BiConsumer<Terminals.Start, Terminals.Repl> onStarted) {
        this.workspace = workspace;
        this.terminals = workspace.useCases().terminals();
        this.onStarted = onStarted;
        workspace.whenClosed(() -> closed = true);
    }

    void followRequests() {
        workspace.replRequest.subscribe(request -> {
            if (request != null) {
                workspace.replRequest.set(null);
                open(startOf(request));
            }
        });
    }

    private Terminals.Start startOf(ReplRequest request) {
        if (request.caseLabel() != null) {
            return new Terminals.Start.LoadedCase(request.caseLabel(), request.debug());
        }
        return request.file() == null
                ? new Terminals.Start.Prompt()
                : new Terminals.Start.IncludedFile(workspace.root().resolve(request.file()), request.debug());
    }

    /// A plain prompt needs no preparation, and so need not wait for a job.
    void open(Terminals.Start start) {
        Path root = workspace.root();
        Consumer<Terminals.Repl> adopt = repl -> {
            if (closed) {
                workspace.services.background().perform(repl::close, () -> {}, _ -> {});
            } else {
                onStarted.accept(start, repl);
            }
        };
        if (start instanceof Terminals.Start.Prompt) {
            workspace.whenTrusted(
                    () -> workspace.load(() -> terminals.open(root, start, Job.unattended()), adopt), () -> {});
        } else {
            run("Opening " + title(start), job -> terminals.open(root, start, job), adopt);
        }
    }

    void findCases(Consumer<List<String>> onFound) {
        Path root = workspace.root();
        run("Finding the cases", job -> terminals.cases(root, job), onFound);
    }

    private <T> void run(String name, Function<Job, T> work, Consumer<T> onResult) {
        workspace.beforeJob(() -> workspace.jobs.start(
                name, work, new JobsViewModel.Listener<>(_ -> {}, onResult, workspace.problem::set)));
    }

    /// Gives the path of the chosen Julia; empty for the one that measures.
    void loadJulia(Consumer<String> onLoaded) {
        workspace.load(() -> terminals.julia().map(Path::toString).orElse(""), onLoaded);
    }

    void chooseJulia(String path, Runnable onDone, Consumer<String> onProblem) {
        workspace
                .services
                .background()
                .perform(() -> terminals.chooseJulia(path.isBlank() ? null : Path.of(path.strip())), onDone, onProblem);
    }

    static String title(Terminals.Start start) {
        String subject = switch (start) {
            case Terminals.Start.Prompt _ -> "Julia";
            case Terminals.Start.LoadedCase loaded -> loaded.label();
            case Terminals.Start.IncludedFile included ->
                String.valueOf(included.file().getFileName());
        };
        return start.debug() ? subject + " (debug)" : subject;
    }
}
