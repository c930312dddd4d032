package perfchecker.app.window.notebooks;

import javafx.scene.layout.BorderPane;
import perfchecker.app.window.ui.Overlay;
import perfchecker.app.window.workspace.Workspace;

public final class NotebooksView extends BorderPane {
    public NotebooksView(Workspace workspace, Overlay overlay) {}
}
