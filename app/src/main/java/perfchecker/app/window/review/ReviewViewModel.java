package perfchecker.app.window.review;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import perfchecker.app.window.jobs.JobsViewModel;
import perfchecker.app.window.ui.Question;
import perfchecker.app.window.workspace.Workspace;
import perfchecker.core.Job;
import perfchecker.core.judge.MeasureOptions;
import perfchecker.core.proposal.Attempt;
import perfchecker.core.proposal.Checkpoint;
import perfchecker.core.proposal.Drift;
import perfchecker.core.proposal.Proposal;
import perfchecker.core.proposal.Verification;
import perfchecker.core.usecase.CodingAgent;
import perfchecker.core.usecase.Proposals;

/// The proposal under review, and the steps that can be taken with it.
final class ReviewViewModel {
    final ObjectProperty<Optional<Proposal>> proposal = new SimpleObjectProperty<>(Optional.empty());
    final ObjectProperty<Optional<Verification>> verification = new SimpleObjectProperty<>(Optional.empty());

    /// This package's, newest first.
    final ObservableList<Checkpoint> checkpoints = FXCollections.observableArrayList();

    final BooleanProperty withTests = new SimpleBooleanProperty();

    /// What is under way; empty for nothing.
    final StringProperty activity = new SimpleStringProperty("");

    final StringProperty problem = new SimpleStringProperty("");
    final StringProperty notice = new SimpleStringProperty("");
    final StringProperty account = new SimpleStringProperty("");

    /// What went wrong in the agent's last try.
    final StringProperty caution = new SimpleStringProperty("");

    /// Whether the [#problem] is drift that a forced restore can pass.
    final BooleanProperty restoreRefused = new SimpleBooleanProperty();

    /// The one that made the proposal, if it did so in this window.
    final ObjectProperty<Optional<CodingAgent>> agent = new SimpleObjectProperty<>(Optional.empty());

    private final Workspace workspace;
    private final Path root;

    /// Counts the steps, so that a reading that one has overtaken is dropped.
    private int steps;

    private record Reading(Optional<String> recovered, List<Checkpoint> checkpoints, Optional<Proposal> current) {}

    ReviewViewModel(Workspace workspace) {
        this.workspace = workspace;
        this.root = workspace.root();
        workspace.refreshes.subscribe(_ -> reload());
    }

    void prepare(CodingAgent chosen) {
        String text = """
                Your files are saved as a checkpoint in this repository, uncommitted work included. The agent then \
                edits a copy of the repository, with your Manifest. Nothing is applied until you say so.

                The copy is no sandbox: the agent has your rights, can read and change files outside it, and may \
                send your source to its provider. Cancelling may not stop an agent on another computer.""";
        confirm(
                new Question("Let the agent edit a copy?", text, "Save a checkpoint and start"),
                () -> runAgent(chosen, job -> proposals().prepare(root, chosen, job)));
    }

    /// All that another try would be told; empty if there is nothing to tell.
    String feedback() {
        return Stream.of(
                        Stream.of(caution.get()),
                        proposal.get().stream().flatMap(shown -> shown.obstacles().stream()),
                        proposal.get().stream().map(Proposal::flag),
                        verification.get().stream().map(Verification::report))
                .flatMap(Function.identity())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("\n"));
    }

    void retry(String feedback) {
        CodingAgent same = agent.get().orElseThrow();
        String id = id();
        runAgent(same, job -> proposals().retry(root, id, same, feedback, job));
    }

    void collect() {
        String id = id();
        step("Reading the checkout…", () -> proposals().collect(root, id), this::show);
    }

    void verify() {
        String id = id();
        boolean tests = withTests.get();
        MeasureOptions options = workspace.folderSettings().options();
        job("Verifying the proposal", job -> proposals().verify(root, id, tests, options, job), result -> {
            verification.set(Optional.of(result));
            workspace.refresh();
        });
    }

    void apply() {
        String id = id();
        Runnable write = () -> step(
                "Applying…",
                () -> proposals().apply(root, id),
                applied -> written(applied, "Applied. HEAD and the index are unchanged, and Restore takes it back."));
        if (verification.get().map(Verification::standing).equals(Optional.of(Verification.Standing.IMPROVED))) {
            write.run();
            return;
        }
        String doubt = verification.get().map(Verification::headline).orElse("It has not been verified");
        confirm(
                new Question("Apply it anyway?", doubt + ". You can restore your files afterwards.", "Apply anyway"),
                write);
    }

    void restore() {
        String id = id();
        Supplier<Runnable> attempt = () -> {
            try {
                Proposal restored = proposals().restore(root, id);
                return () -> written(restored, "Restored. The patched files are as in the checkpoint.");
            } catch (Drift drift) {
                return () -> {
                    problem.set(drift.getMessage());
                    restoreRefused.set(true);
                };
            }
        };
        step("Restoring…", attempt, Runnable::run);
    }

    void forceRestore() {
        String id = id();
        var question = new Question(
                "Restore the patched files anyway?",
                "Your files are first saved as a new checkpoint. The patched files then lose the patch and your later"
                        + " edits to them. Other files stay as they are.",
                "Save and restore");
        Consumer<Checkpoint> done = saved -> {
            notice.set("Restored. To undo this, open checkpoint " + saved.shortId() + " and restore that.");
            workspace.refresh();
        };
        confirm(
                question,
                () -> step(
                        "Restoring…", () -> proposals().forceRestore(root, id, Proposals.Scope.PATCHED_FILES), done));
    }

    void discard() {
        Proposal shown = proposal.get().orElseThrow();
        Supplier<Proposal> work = () -> {
            proposals().discard(root, shown.id());
            return shown;
        };
        Runnable discard = () -> step("Discarding…", work, _ -> {
            show(Optional.empty());
            notice.set("Discarded. Your files are untouched, and the proposal stays under Checkpoints.");
        });
        if (shown.checkout() == null) {
            discard.run();
        } else {
            String text = "It is deleted with whatever the proposal lacks. The proposal stays under Checkpoints.";
            confirm(new Question("Remove the agent's checkout?", text, "Remove it"), discard);
        }
    }

    void reopen(Checkpoint checkpoint) {
        step("Opening…", () -> proposals().reopen(root, checkpoint.id()), opened -> show(Optional.of(opened)));
    }

    private void reload() {
        if (!activity.get().isEmpty()) {
            return;
        }
        int asked = steps;
        Consumer<Reading> adopt = reading -> {
            reading.recovered().ifPresent(notice::set);
            if (asked == steps) {
                checkpoints.setAll(reading.checkpoints());
                show(reading.current());
            }
        };
        workspace.services.background().run(this::read, adopt, problem::set);
    }

    private Reading read() {
        Optional<String> recovered = proposals().recover(root);
        List<Checkpoint> own = proposals().listOfPackage(root);
        Optional<Proposal> current = own.stream()
                .filter(Checkpoint::current)
                .findFirst()
                .map(found -> proposals().open(root, found.id()));
        return new Reading(recovered, own, current);
    }

    private void show(Attempt attempt) {
        show(Optional.of(attempt.proposal()));
        account.set(attempt.account());
        caution.set(String.join("\n", attempt.problems()));
    }

    private void show(Optional<Proposal> next) {
        if (!next.map(Proposal::id).equals(proposal.get().map(Proposal::id))) {
            agent.set(Optional.empty());
            account.set("");
            caution.set("");
        }
        if (!next.map(Proposal::commit).equals(verification.get().map(Verification::commit))) {
            verification.set(Optional.empty());
        }
        if (!next.equals(proposal.get())) {
            proposal.set(next);
        }
    }

    private void written(Proposal next, String message) {
        show(Optional.of(next));
        notice.set(message);
        workspace.refresh();
    }

    private void runAgent(CodingAgent chosen, Function<Job, Attempt> work) {
        job("The agent is editing a copy", work, attempt -> {
            show(attempt);
            agent.set(Optional.of(chosen));
        });
    }

    private <T> void job(String title, Function<Job, T> work, Consumer<T> onResult) {
        workspace.beforeJob(() -> {
            if (begin(title + "…")) {
                workspace.jobs.start(
                        title,
                        work,
                        new JobsViewModel.Listener<>(
                                _ -> {},
                                result -> end(() -> onResult.accept(result)),
                                message -> end(() -> problem.set(message))));
            }
        });
    }

    private <T> void step(String title, Supplier<T> work, Consumer<T> onResult) {
        if (begin(title)) {
            workspace
                    .services
                    .background()
                    .run(
                            work,
                            result -> end(() -> onResult.accept(result)),
                            message -> end(() -> problem.set(message)));
        }
    }

    private boolean begin(String title) {
        if (!activity.get().isEmpty()) {
            problem.set("Another step is under way. Wait for it, then try again.");
            return false;
        }
        steps++;
        problem.set("");
        notice.set("");
        restoreRefused.set(false);
        activity.set(title);
        return true;
    }

    private void end(Runnable report) {
        report.run();
        activity.set("");
        reload();
    }

    private void confirm(Question question, Runnable action) {
        question.onAnswer(agreed -> {
            if (agreed) {
                action.run();
            }
        });
        workspace.ask(question);
    }

    private String id() {
        return proposal.get().orElseThrow().id();
    }

    private Proposals proposals() {
        return workspace.useCases().proposals();
    }
}
