package perfchecker.app.window.suite;

import javafx.css.PseudoClass;
import javafx.scene.control.TreeTableRow;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.MouseDragEvent;

/// A row that drags the highlighted rows along, and shows where they would land.
final class DraggableRow extends TreeTableRow<RunNode> {
    private static final PseudoClass BEFORE = PseudoClass.getPseudoClass("drop-before");
    private static final PseudoClass AFTER = PseudoClass.getPseudoClass("drop-after");
    private static final double SCROLL_ZONE = 48;
    private static final double SCROLL_STEP = 12;

    private final SuiteTree tree;

    DraggableRow(SuiteTree tree) {
        this.tree = tree;
        setOnDragDetected(_ -> startFullDrag());
        setOnMouseDragOver(event -> {
            boolean allowed = tree.canMoveTo(getTreeItem());
            mark(allowed && !isLowerHalf(event), allowed && isLowerHalf(event));
            scrollNearEdge(event);
        });
        setOnMouseDragExited(_ -> mark(false, false));
        setOnMouseDragReleased(event -> {
            mark(false, false);
            if (tree.canMoveTo(getTreeItem())) {
                tree.moveTo(getTreeItem(), isLowerHalf(event));
            }
        });
    }

    private boolean isLowerHalf(MouseDragEvent event) {
        return event.getY() > getHeight() / 2;
    }

    private void mark(boolean before, boolean after) {
        pseudoClassStateChanged(BEFORE, before);
        pseudoClassStateChanged(AFTER, after);
    }

    private void scrollNearEdge(MouseDragEvent event) {
        if (tree.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
            double y = flow.sceneToLocal(event.getSceneX(), event.getSceneY()).getY();
            if (y < SCROLL_ZONE || y > flow.getHeight() - SCROLL_ZONE) {
                flow.scrollPixels(y < SCROLL_ZONE ? -SCROLL_STEP : SCROLL_STEP);
            }
        }
    }
}
