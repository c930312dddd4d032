package perfchecker.app.window.workspace;

import java.nio.file.Path;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import perfchecker.core.Cancellation;
import perfchecker.core.Job;

/// Repeats the last comparison when a source file is saved. Saves during a job give one more run after it.
public final class Watcher {
    public final BooleanProperty enabled = new SimpleBooleanProperty();

    private final Workspace workspace;
    private final Runnable compareAgain;
    private Cancellation watching = new Cancellation();
    private boolean saved;

    Watcher(Workspace workspace, Runnable compareAgain) {
        this.workspace = workspace;
        this.compareAgain = compareAgain;
        enabled.subscribe((_, on) -> {
            watching.request();
            saved = false;
            if (on) {
                workspace.whenTrusted(this::watch, () -> enabled.set(false));
            }
        });
        workspace.jobs.running.subscribe((_, _) -> Platform.runLater(this::compareIfDue));
        workspace.settings.subscribe((_, _) -> {
            if (!workspace.folderSettings().trusted()) {
                enabled.set(false);
            }
        });
    }

    private void watch() {
        if (!enabled.get()) {
            return;
        }
        watching.request();
        watching = new Cancellation();
        var job = new Job(watching, _ -> {}, _ -> {}, _ -> false);
        Path root = workspace.root();
        Runnable watch = () -> workspace.useCases().watch().watch(root, job, () -> Platform.runLater(this::onSave));
        workspace.services.background().perform(watch, () -> {}, problem -> {
            if (!job.cancellation().isRequested()) {
                enabled.set(false);
                workspace.problem.set(problem);
            }
        });
    }

    private void onSave() {
        saved = true;
        compareIfDue();
    }

    private void compareIfDue() {
        if (saved && enabled.get() && !workspace.jobs.running.get()) {
            saved = false;
            compareAgain.run();
        }
    }
}
