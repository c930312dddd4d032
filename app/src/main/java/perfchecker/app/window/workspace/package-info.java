/// What the screens of one open folder share; start at [Workspace]. It knows no controls.
@NullMarked
package perfchecker.app.window.workspace;

import org.jspecify.annotations.NullMarked;
