package perfchecker.app.window.notebooks;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import perfchecker.app.window.jobs.JobsViewModel;
import perfchecker.app.window.workspace.Workspace;
import perfchecker.core.usecase.Notebooks;

/// One open notebook, and the life of its session.
final class NotebookViewModel {
    enum State {
        STARTING("Starting"),
        RUNNING("Running"),
        STOPPING("Stopping"),
        STOPPED("Stopped"),
        FAILED("Failed");

        final String title;

        State(String title) {
            this.title = title;
        }
    }

    final ObjectProperty<State> state = new SimpleObjectProperty<>(State.STOPPED);
    final ObjectProperty<Path> file;

    /// Why the session failed, or what its stop left behind.
    final StringProperty problem = new SimpleStringProperty("");

    /// A message of the page's.
    final StringProperty notice = new SimpleStringProperty("");

    /// The steps of the start so far.
    final ObservableList<String> stages = FXCollections.observableArrayList();

    /// Apart from the window's jobs, which a notebook that starts does not hold up.
    final JobsViewModel starter;

    private final Workspace workspace;
    private final Notebooks notebooks;
    private final List<Runnable> afterStop = new ArrayList<>();
    private @Nullable Running running;

    private record Running(Notebooks.Session session, PageProxy proxy) {
        void stop() {
            try (proxy) {
                session.stop();
            }
        }
    }

    NotebookViewModel(Workspace workspace, Path file) {
        this.workspace = workspace;
        this.notebooks = workspace.useCases().notebooks();
        this.file = new SimpleObjectProperty<>(file);
        this.starter = new JobsViewModel(workspace.services.background(), workspace::ask);
    }

    /// Only while it runs.
    PageProxy proxy() {
        return requireNonNull(running).proxy;
    }

    void start(boolean reinstall) {
        workspace.whenTrusted(() -> begin(reinstall), () -> {});
    }

    private void begin(boolean reinstall) {
        if (!isIdle()) {
            return;
        }
        Path root = workspace.root();
        Path notebook = file.get();
        var crash = new CompletableFuture<String>();
        problem.set("");
        notice.set("");
        stages.clear();
        state.set(State.STARTING);
        starter.start(
                "Starting Pluto",
                job -> {
                    Notebooks.Session session = notebooks.open(root, notebook, reinstall, job, crash::complete);
                    return new Running(session, new PageProxy(session));
                },
                new JobsViewModel.Listener<>(
                        progress -> stages.add(progress.activity()), started -> adopt(started, crash), this::ended));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The action only updates the screen.
    private void adopt(Running started, CompletableFuture<String> crash) {
        running = started;
        if (state.get() == State.STOPPING) {
            release("");
            return;
        }
        state.set(State.RUNNING);
        crash.thenAcceptAsync(
                message -> {
                    if (started.equals(running)) {
                        release(message);
                    }
                },
                Platform::runLater);
    }

    /// Ends the session, if there is one, and then runs `then`.
    void stop(Runnable then) {
        if (isIdle()) {
            then.run();
            return;
        }
        afterStop.add(then);
        if (state.get() == State.RUNNING) {
            release("");
        } else {
            state.set(State.STOPPING);
            starter.cancel();
        }
    }

    private void release(String crash) {
        Running ending = requireNonNull(running);
        followMoves();
        running = null;
        state.set(State.STOPPING);
        workspace.services.background().perform(ending::stop, () -> ended(crash), this::ended);
    }

    private void ended(String message) {
        problem.set(message);
        state.set(message.isEmpty() ? State.STOPPED : State.FAILED);
        List<Runnable> waiting = List.copyOf(afterStop);
        afterStop.clear();
        waiting.forEach(Runnable::run);
    }

    /// Pluto's own header can move the file.
    Path followMoves() {
        if (running != null) {
            file.set(running.session.file());
        }
        return file.get();
    }

    boolean isIdle() {
        return state.get() == State.STOPPED || state.get() == State.FAILED;
    }

    void openSource() {
        Path source = followMoves();
        workspace.services.background().perform(() -> notebooks.edit(source), () -> {}, notice::set);
    }

    void openInBrowser(String address) {
        PageProxy proxy = proxy();
        workspace
                .services
                .background()
                .perform(() -> notebooks.browse(proxy.forBrowser(address)), () -> {}, notice::set);
    }
}
