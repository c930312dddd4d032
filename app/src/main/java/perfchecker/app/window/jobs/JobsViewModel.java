package perfchecker.app.window.jobs;

import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import perfchecker.app.window.ui.Background;
import perfchecker.app.window.ui.Question;
import perfchecker.core.Cancellation;
import perfchecker.core.Job;
import perfchecker.core.Progress;
import perfchecker.core.bisect.Bisection;
import perfchecker.core.report.Phrases;
import perfchecker.core.suite.SuiteEvent;

/// Runs a job and tells where it stands.
public final class JobsViewModel {
    public final BooleanProperty running = new SimpleBooleanProperty();
    final BooleanProperty cancelling = new SimpleBooleanProperty();
    final StringProperty title = new SimpleStringProperty("Ready");
    final StringProperty activity = new SimpleStringProperty("");
    final StringProperty timeLeft = new SimpleStringProperty("");
    final DoubleProperty fraction = new SimpleDoubleProperty();
    public final ObservableList<String> log = FXCollections.observableArrayList();

    private final Background background;
    private final Consumer<Question> ask;
    private Cancellation cancellation = new Cancellation();
    private @Nullable Question consent;

    /// Hears of a job on the FX thread. One of `onResult` and `onProblem` ends it.
    public record Listener<T>(Consumer<Progress> onProgress, Consumer<T> onResult, Consumer<String> onProblem) {}

    public JobsViewModel(Background background, Consumer<Question> ask) {
        this.background = background;
        this.ask = ask;
    }

    /// Two jobs at once would disturb each other's timings, so the caller waits for [#running] to end.
    public <T> void start(String name, Function<Job, T> work, Listener<T> listener) {
        var own = new Cancellation();
        cancellation = own;
        var mailbox = new Mailbox(batch -> receive(batch, listener));
        var job = new Job(own, mailbox::post, mailbox::log, download -> awaitConsent(download, own));
        title.set(name);
        log.clear();
        running.set(true);
        background.run(
                () -> work.apply(job),
                result -> finish(mailbox, "Finished", () -> listener.onResult().accept(result)),
                problem -> finish(mailbox, "Failed", () -> listener.onProblem().accept(problem)));
    }

    public void cancel() {
        if (running.get()) {
            cancellation.request();
            cancelling.set(true);
            activity.set("Stopping Julia…");
            timeLeft.set("");
            if (consent != null) {
                consent.answer().complete(false);
            }
        }
    }

    private boolean awaitConsent(String download, Cancellation own) {
        var question = new Question("Allow this download?", download, "Download");
        Platform.runLater(() -> {
            if (own.isRequested()) {
                question.answer().complete(false);
            } else {
                consent = question;
                ask.accept(question);
            }
        });
        return question.answer().join();
    }

    private void receive(Mailbox.Batch batch, Listener<?> listener) {
        log.addAll(batch.lines());
        log.remove(0, Math.max(0, log.size() - Mailbox.MOST_LINES));
        Progress progress = batch.progress();
        if (progress != null) {
            if (!cancelling.get()) {
                show(progress);
            }
            listener.onProgress().accept(progress);
        }
    }

    private void show(Progress progress) {
        activity.set(progress.activity());
        switch (progress) {
            case Progress.Preparing _ -> timeLeft.set("");
            case Progress.Measuring measuring -> {
                Duration left = measuring.timeLeft();
                fraction.set(Math.clamp(measuring.fraction(), 0, 1));
                timeLeft.set(left == null ? "" : "about " + Phrases.duration(left) + " left");
            }
            case Progress.Stepping(SuiteEvent event) -> fraction.set(event.fraction());
            case Progress.Bisecting(var _, Bisection search) -> fraction.set(halvingsDone(search));
        }
    }

    private static double halvingsDone(Bisection search) {
        return 1
                - Math.log1p(search.suspects().size())
                        / Math.log1p(Math.max(1, search.commits().size()));
    }

    private void finish(Mailbox mailbox, String ending, Runnable tellListener) {
        mailbox.deliver();
        activity.set("");
        title.set((cancelling.get() ? "Cancelled" : ending) + ": " + title.get());
        timeLeft.set("");
        fraction.set(0);
        cancelling.set(false);
        tellListener.run();
        running.set(false);
    }
}
