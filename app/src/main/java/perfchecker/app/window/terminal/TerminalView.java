package perfchecker.app.window.terminal;

import javafx.scene.layout.BorderPane;
import perfchecker.app.window.ui.Overlay;
import perfchecker.app.window.workspace.Workspace;

public final class TerminalView extends BorderPane {
    public TerminalView(Workspace workspace, Overlay overlay) {}
}
