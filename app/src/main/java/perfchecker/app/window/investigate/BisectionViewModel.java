package perfchecker.app.window.investigate;

import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import perfchecker.app.window.jobs.JobsViewModel;
import perfchecker.app.window.ui.Wording;
import perfchecker.app.window.workspace.Place;
import perfchecker.app.window.workspace.Titles;
import perfchecker.app.window.workspace.Workspace;
import perfchecker.core.Progress;
import perfchecker.core.bisect.BisectRequest;
import perfchecker.core.bisect.Bisection;
import perfchecker.core.judge.Judgement;
import perfchecker.core.judge.MeasureOptions;
import perfchecker.core.judge.Row;
import perfchecker.core.judge.SavedJudgement;

/// Starts a bisection from a slower row and follows it.
public final class BisectionViewModel {
    final Workspace workspace;
    final ObjectProperty<Optional<Search>> search = new SimpleObjectProperty<>(Optional.empty());

    enum Phase {
        SEARCHING,
        FINISHED,
        STOPPED
    }

    /// @param subject the case, the metric and the range, in words
    /// @param bisection null until the range has been read
    record Search(String subject, Phase phase, @Nullable Bisection bisection) {
        String headline() {
            int suspects = bisection == null ? 0 : bisection.suspects().size();
            int culprits = bisection == null ? 0 : bisection.culprits().size();
            return switch (phase) {
                case SEARCHING -> suspects == 0 ? "Searching…" : "Narrowed to " + Wording.count(suspects, "commit");
                case STOPPED -> "The search was stopped";
                case FINISHED ->
                    switch (culprits) {
                        case 0 -> "No commit explains the change";
                        case 1 -> "Found the commit";
                        default -> "Found " + culprits + " commits";
                    };
            };
        }
    }

    public BisectionViewModel(Workspace workspace) {
        this.workspace = workspace;
    }

    public void findCommit(SavedJudgement saved, Row row) {
        Judgement judgement = saved.judgement();
        MeasureOptions chosen = workspace.folderSettings().options();
        var request = new BisectRequest(
                workspace.root(),
                judgement.baseline().commit(),
                judgement.candidate().commit(),
                row.id().label(),
                workspace.comparisons.expressionOf(saved),
                row.metric(),
                new MeasureOptions(
                        judgement.tolerance(),
                        chosen.budget(),
                        chosen.timeout(),
                        chosen.threads(),
                        chosen.collector(),
                        chosen.project()));
        String subject = row.id().label() + " · " + row.metric().title() + " · " + Titles.of(judgement);
        workspace.beforeJob(() -> start(request, subject));
    }

    private void start(BisectRequest request, String subject) {
        search.set(Optional.of(new Search(subject, Phase.SEARCHING, null)));
        workspace.place.set(Place.INVESTIGATE);
        workspace.jobs.start(
                "Finding the commit for " + request.caseId(),
                job -> {
                    Bisection result = workspace.useCases().bisect().bisect(request, job);
                    return new Search(
                            subject, job.cancellation().isRequested() ? Phase.STOPPED : Phase.FINISHED, result);
                },
                new JobsViewModel.Listener<>(
                        progress -> {
                            if (progress instanceof Progress.Bisecting step) {
                                search.set(Optional.of(new Search(subject, Phase.SEARCHING, step.bisection())));
                            }
                        },
                        result -> search.set(Optional.of(result)),
                        problem -> {
                            search.set(search.get().map(last -> new Search(subject, Phase.STOPPED, last.bisection())));
                            workspace.problem.set(problem);
                        }));
    }
}
