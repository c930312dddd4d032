package perfchecker.app.window.review;

import javafx.scene.layout.BorderPane;
import perfchecker.app.window.ui.Overlay;
import perfchecker.app.window.workspace.Workspace;
import perfchecker.core.usecase.CodingAgent;

public final class ReviewView extends BorderPane {
    public ReviewView(Workspace workspace, Overlay overlay) {}

    /// Asks for confirmation, then lets the agent work on a checkpoint.
    public void prepare(CodingAgent agent) {}
}
