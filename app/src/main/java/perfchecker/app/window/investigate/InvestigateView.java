package perfchecker.app.window.investigate;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import perfchecker.app.window.ui.Overlay;
import perfchecker.app.window.ui.Ui;
import perfchecker.app.window.workspace.Workspace;

/// The tabs of the Investigate screen. Each is built when it is first shown.
public final class InvestigateView extends TabPane {
    private static final List<Part> PARTS = List.of(Part.values());

    private final Workspace workspace;
    private final Overlay overlay;
    private final BisectionViewModel bisection;
    private final EvidenceViewModel evidence;
    private final ScenariosViewModel scenarios;

    public InvestigateView(
            Workspace workspace, Overlay overlay, BisectionViewModel bisection, ObjectProperty<Part> part) {
        this.workspace = workspace;
        this.overlay = overlay;
        this.bisection = bisection;
        evidence = new EvidenceViewModel(workspace, part);
        scenarios = new ScenariosViewModel(workspace, evidence, part);
        getStyleClass().addAll("screen-tabs", "investigate", Styles.DENSE);
        setTabClosingPolicy(TabClosingPolicy.UNAVAILABLE);
        PARTS.forEach(one -> getTabs().add(new Tab(one.title)));
        part.subscribe(shown -> getSelectionModel().select(PARTS.indexOf(shown)));
        PARTS.forEach(one -> Ui.fillWhenShown(getTabs().get(PARTS.indexOf(one)), () -> create(one)));
        getSelectionModel().selectedIndexProperty().subscribe((_, index) -> part.set(PARTS.get(index.intValue())));
    }

    private Node create(Part part) {
        return switch (part) {
            case SCENARIOS -> new ScenariosView(scenarios, overlay);
            case PROPOSALS -> new ProposalsView(new DraftViewModel(scenarios));
            case PROBLEMS -> new ProblemsView(evidence);
            case ADVICE -> new AdviceView(evidence);
            case HISTORY -> new ReportsView(evidence);
            case TOOLS -> new ToolsView(new ToolsViewModel(workspace));
            case BISECTION -> new BisectionView(bisection);
        };
    }
}
