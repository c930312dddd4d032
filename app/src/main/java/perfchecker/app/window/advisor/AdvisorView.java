package perfchecker.app.window.advisor;

import javafx.scene.layout.BorderPane;
import perfchecker.app.window.ui.Overlay;
import perfchecker.app.window.workspace.Workspace;

public final class AdvisorView extends BorderPane {
    public AdvisorView(Workspace workspace, Overlay overlay) {}
}
