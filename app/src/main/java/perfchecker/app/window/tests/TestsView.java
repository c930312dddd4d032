package perfchecker.app.window.tests;

import javafx.scene.layout.BorderPane;
import perfchecker.app.window.ui.Overlay;
import perfchecker.app.window.workspace.Workspace;

public final class TestsView extends BorderPane {
    public TestsView(Workspace workspace, Overlay overlay) {}
}
