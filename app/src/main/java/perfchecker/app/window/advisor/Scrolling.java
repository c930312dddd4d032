package perfchecker.app.window.advisor;

import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import perfchecker.app.window.ui.Space;

/// Brings something that was just added into sight.
final class Scrolling {
    private Scrolling() {}

    static void toTopOf(Node node, ScrollPane pane) {
        Platform.runLater(() -> {
            // A reply may come while another screen is on show.
            if (node.getScene() == null) {
                return;
            }
            pane.getScene().getRoot().applyCss();
            pane.getScene().getRoot().layout();
            Node content = pane.getContent();
            double top = content.sceneToLocal(node.localToScene(0, 0)).getY() - Space.L;
            double hidden = content.getLayoutBounds().getHeight()
                    - pane.getViewportBounds().getHeight();
            pane.setVvalue(hidden > 0 ? Math.clamp(top / hidden, 0, 1) : 0);
        });
    }
}
