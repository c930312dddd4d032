package perfchecker.app.window.shell;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import org.kordamp.ikonli.feather.Feather;
import perfchecker.app.window.advisor.AdvisorView;
import perfchecker.app.window.compare.RevisionPicker;
import perfchecker.app.window.investigate.BisectionViewModel;
import perfchecker.app.window.investigate.InvestigateView;
import perfchecker.app.window.investigate.Part;
import perfchecker.app.window.jobs.JobsBar;
import perfchecker.app.window.notebooks.NotebooksView;
import perfchecker.app.window.overview.OverviewView;
import perfchecker.app.window.overview.OverviewViewModel;
import perfchecker.app.window.profiles.ProfilesView;
import perfchecker.app.window.profiles.ProfilesViewModel;
import perfchecker.app.window.results.ResultsView;
import perfchecker.app.window.results.ResultsViewModel;
import perfchecker.app.window.results.RowActions;
import perfchecker.app.window.runs.RunsView;
import perfchecker.app.window.runs.RunsViewModel;
import perfchecker.app.window.settings.SettingsView;
import perfchecker.app.window.settings.SettingsViewModel;
import perfchecker.app.window.suite.SuiteView;
import perfchecker.app.window.suite.SuiteViewModel;
import perfchecker.app.window.terminal.TerminalView;
import perfchecker.app.window.tests.TestsView;
import perfchecker.app.window.ui.Banner;
import perfchecker.app.window.ui.Overlay;
import perfchecker.app.window.ui.Ui;
import perfchecker.app.window.wizard.WizardView;
import perfchecker.app.window.wizard.WizardViewModel;
import perfchecker.app.window.workspace.Place;
import perfchecker.app.window.workspace.Workspace;
import perfchecker.core.judge.Row;
import perfchecker.core.judge.SavedJudgement;

/// Puts a folder's screens together. Each is built when it is first shown.
public final class Shell {
    private final Workspace workspace;
    private final Overlay overlay;
    private final Runnable openAnother;
    private final BorderPane frame = new BorderPane();
    private final BorderPane workArea = new BorderPane();
    private final Map<Place, Node> screens = new EnumMap<>(Place.class);
    private final RevisionPicker picker;
    private final BisectionViewModel bisection;
    private final ObjectProperty<Part> investigatePart = new SimpleObjectProperty<>(Part.SCENARIOS);
    private final RunsViewModel runs;
    private final ProfilesViewModel profiles;
    private final JobsBar jobsBar;

    public Shell(Workspace workspace, Overlay overlay, Runnable openAnother) {
        this.workspace = workspace;
        this.overlay = overlay;
        this.openAnother = openAnother;
        picker = new RevisionPicker(workspace, overlay);
        bisection = new BisectionViewModel(workspace);
        runs = new RunsViewModel(workspace);
        profiles = new ProfilesViewModel(workspace.services, Optional.of(workspace));
        Label watching = Ui.rigid(Ui.chip(Feather.EYE, "Watching for saves"));
        jobsBar = new JobsBar(workspace.jobs, Ui.shownWhen(workspace.comparisons.watcher.enabled, watching));
    }

    /// Fills the overlay, which must be in its scene.
    public void install() {
        var commands = new Commands(workspace, overlay, picker, jobsBar::toggleLog, openAnother);
        overlay.getScene().addEventFilter(KeyEvent.KEY_PRESSED, commands::runShortcut);
        Button dismiss = Ui.button("Dismiss", () -> workspace.problem.set(""), Styles.SMALL);
        workArea.setTop(Ui.styled(Banner.forProblem(workspace.problem, dismiss), "window-problem"));
        workArea.setMinSize(0, 0);
        frame.setLeft(new Sidebar(workspace, commands::openPalette, openAnother));
        frame.setCenter(workArea);
        frame.setBottom(jobsBar);
        workspace.place.subscribe(this::show);
    }

    private void show(Place place) {
        Node screen;
        if (place == Place.WIZARD) {
            screen = create(place);
            overlay.setContent(screen);
        } else {
            if (place == Place.RUNS) {
                runs.reload();
            } else if (place == Place.PROFILES) {
                profiles.reload();
            }
            screen = screens.computeIfAbsent(place, this::create);
            workArea.setCenter(screen);
            overlay.setContent(frame);
        }
        if (!overlay.isOpen()) {
            screen.requestFocus();
        }
    }

    private Node create(Place place) {
        return switch (place) {
            case WIZARD -> new WizardView(new WizardViewModel(workspace), overlay);
            case OVERVIEW -> new OverviewView(new OverviewViewModel(workspace), picker, overlay);
            case RESULTS ->
                new ResultsView(
                        new ResultsViewModel(workspace),
                        picker::compare,
                        new RowActions(this::findCommit, profiles::explain));
            case INVESTIGATE -> new InvestigateView(workspace, overlay, bisection, investigatePart);
            case SUITE -> new SuiteView(new SuiteViewModel(workspace, this::showRun), runs, overlay);
            case PROFILES -> new ProfilesView(profiles, overlay);
            case RUNS -> new RunsView(runs);
            case TESTS -> new TestsView(workspace, overlay);
            case ADVISOR -> {
                var view = new AdvisorView(workspace, overlay);
                workspace.connectedChooser = view::connectedChooser;
                yield view;
            }
            case NOTEBOOKS -> new NotebooksView(workspace, overlay);
            case TERMINAL -> new TerminalView(workspace, overlay);
            case SETTINGS -> new SettingsView(new SettingsViewModel(workspace));
        };
    }

    private void findCommit(SavedJudgement saved, Row row) {
        investigatePart.set(Part.BISECTION);
        bisection.findCommit(saved, row);
    }

    private void showRun(Path bundle) {
        runs.show(bundle);
        workspace.place.set(Place.RUNS);
    }
}
