/// The frame of a folder's window: sidebar, work area, jobs bar and command palette.
@NullMarked
package perfchecker.app.window.shell;

import org.jspecify.annotations.NullMarked;
