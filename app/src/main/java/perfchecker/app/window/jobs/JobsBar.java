package perfchecker.app.window.jobs;

import atlantafx.base.theme.Styles;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import perfchecker.app.window.ui.Space;
import perfchecker.app.window.ui.Ui;

/// The strip under every screen: progress, time left, Cancel and the worker log.
public final class JobsBar extends VBox {
    private final ToggleButton showLog = new ToggleButton("Log", new FontIcon(Feather.TERMINAL));

    /// @param extras shown beside the Log button
    public JobsBar(JobsViewModel jobs, Node... extras) {
        var bar = new ProgressBar(0);
        bar.progressProperty().bind(jobs.fraction);
        bar.setAccessibleText("Progress");
        Button cancel = Ui.button("Cancel", Feather.X, jobs::cancel, Styles.SMALL);
        Label activity = Ui.growing(bound(jobs.activity, Styles.TEXT_MUTED));
        activity.setId("job-activity");
        HBox strip = Ui.row(
                Space.M,
                bound(jobs.title),
                activity,
                Ui.rigid(bound(jobs.timeLeft, Styles.TEXT_MUTED)),
                Ui.shownWhen(jobs.running, Ui.rigid(Ui.styled(bar, Styles.SMALL))),
                Ui.shownWhen(jobs.running, Ui.disabledWhen(jobs.cancelling, cancel)));
        strip.getChildren().addAll(extras);
        strip.getChildren().add(Ui.rigid(Ui.styled(showLog, Styles.SMALL)));
        getChildren().add(Ui.styled(strip, "strip"));
        getStyleClass().add("jobs-bar");
        ListView<String> log = log(jobs);
        showLog.selectedProperty().subscribe((_, shown) -> {
            if (shown) {
                getChildren().addFirst(log);
                log.scrollTo(log.getItems().size());
            } else {
                getChildren().remove(log);
            }
        });
    }

    public void toggleLog() {
        showLog.fire();
    }

    private static ListView<String> log(JobsViewModel jobs) {
        var log = new ListView<>(jobs.log);
        log.getStyleClass().addAll("plain-list", "log");
        log.setAccessibleText("Worker log");
        log.setPlaceholder(Ui.muted("What Julia prints during a job appears here."));
        log.setOnKeyPressed(event -> {
            if (event.isShortcutDown() && event.getCode() == KeyCode.C) {
                Ui.copy(String.join("\n", jobs.log));
            }
        });
        jobs.log.subscribe(() -> {
            if (!log.isFocused()) {
                log.scrollTo(jobs.log.size());
            }
        });
        return log;
    }

    private static Label bound(ObservableValue<String> text, String... styleClasses) {
        Label label = Ui.label("", styleClasses);
        label.textProperty().bind(text);
        return label;
    }
}
