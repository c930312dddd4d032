/// The Notebooks screen.
@NullMarked
package perfchecker.app.window.notebooks;

import org.jspecify.annotations.NullMarked;
