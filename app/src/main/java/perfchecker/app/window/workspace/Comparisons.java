package perfchecker.app.window.workspace;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import perfchecker.app.window.jobs.JobsViewModel;
import perfchecker.core.Progress;
import perfchecker.core.cases.Expression;
import perfchecker.core.judge.JudgeRequest;
import perfchecker.core.judge.Row;
import perfchecker.core.judge.SavedJudgement;
import perfchecker.core.judge.Shard;
import perfchecker.core.judge.Side;

/// The saved comparisons of a package, and the one under way.
public final class Comparisons {
    /// Newest first.
    public final ObservableList<SavedJudgement> history = FXCollections.observableArrayList();
    /// The one that Results shows; empty while it follows the one under way.
    public final ObjectProperty<Optional<SavedJudgement>> selected = new SimpleObjectProperty<>(Optional.empty());
    public final ObjectProperty<Optional<Running>> running = new SimpleObjectProperty<>(Optional.empty());
    public final BooleanProperty latency = new SimpleBooleanProperty();
    public final Watcher watcher;

    private final Workspace workspace;
    private final Map<Path, Expression> expressions = new HashMap<>();
    private Subject last = Subject.against(null);

    /// A comparison under way, with its provisional rows.
    public record Running(JudgeRequest request, List<Row> rows) {}

    Comparisons(Workspace workspace, Optional<SavedJudgement> latest) {
        this.workspace = workspace;
        latest.ifPresent(history::add);
        selected.set(latest);
        this.watcher = new Watcher(workspace, () -> start(requestFor(last), false));
    }

    /// Compares the work tree, and shows the rows as they come.
    public void compare(Subject subject) {
        start(requestFor(subject), true);
    }

    public void repeatLast() {
        compare(last);
    }

    /// Starts a comparison that the user asked for when opening the folder, which also gave leave to run it.
    public void startAsked(JudgeRequest request) {
        workspace.trust(() -> start(request, true));
    }

    public void show(SavedJudgement saved) {
        selected.set(Optional.of(saved));
        workspace.place.set(Place.RESULTS);
    }

    public void showRunning() {
        selected.set(Optional.empty());
        workspace.place.set(Place.RESULTS);
    }

    /// What a quick measurement of this window measured.
    public @Nullable Expression expressionOf(SavedJudgement saved) {
        return expressions.get(saved.folder());
    }

    void reload() {
        Path root = workspace.root();
        List<SavedJudgement> known = List.copyOf(history);
        workspace.load(() -> workspace.useCases().history().list(root, known), saved -> {
            boolean first = history.isEmpty();
            if (!saved.equals(history)) {
                history.setAll(saved);
            }
            if (first && selected.get().isEmpty() && running.get().isEmpty()) {
                selected.set(saved.stream().findFirst());
            }
        });
    }

    private JudgeRequest requestFor(Subject subject) {
        return new JudgeRequest(
                workspace.root(),
                subject.baseline(),
                null,
                subject.cases(),
                subject.expression(),
                subject.implementations(),
                latency.get() && subject.implementations().isEmpty() && !subject.items(),
                Shard.WHOLE,
                workspace.folderSettings().options().withBaselineJulia(subject.baselineJulia()),
                null,
                subject.items(),
                Side.CANDIDATE);
    }

    private void start(JudgeRequest request, boolean bringToFront) {
        workspace.beforeJob(() -> {
            last = new Subject(
                    request.baseline(),
                    request.expression(),
                    request.implementations(),
                    request.options().baselineJulia(),
                    request.items(),
                    request.cases());
            running.set(Optional.of(new Running(request, List.of())));
            selected.set(Optional.empty());
            if (bringToFront) {
                workspace.place.set(Place.RESULTS);
            }
            workspace.jobs.start(
                    "Comparing " + Titles.of(request),
                    job -> workspace.useCases().judge().judge(request, job),
                    new JobsViewModel.Listener<>(
                            progress -> follow(request, progress),
                            saved -> finish(request, saved),
                            problem -> fail(problem, bringToFront)));
        });
    }

    private void follow(JudgeRequest request, Progress progress) {
        if (progress instanceof Progress.Measuring measuring) {
            running.set(Optional.of(new Running(request, measuring.rows())));
        }
    }

    private void finish(JudgeRequest request, SavedJudgement saved) {
        if (request.expression() != null) {
            expressions.put(saved.folder(), request.expression());
        }
        history.addFirst(saved);
        selected.set(selected.get().or(() -> Optional.of(saved)));
        running.set(Optional.empty());
        workspace.refresh();
    }

    /// No older verdict takes the place of the failed one, where it would pass for the answer.
    private void fail(String problem, boolean goBack) {
        running.set(Optional.empty());
        workspace.problem.set(problem);
        if (goBack && workspace.place.get() == Place.RESULTS && selected.get().isEmpty()) {
            workspace.place.set(Place.OVERVIEW);
        }
    }
}
