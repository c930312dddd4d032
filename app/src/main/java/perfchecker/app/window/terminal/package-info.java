/// The Terminal screen.
@NullMarked
package perfchecker.app.window.terminal;

import org.jspecify.annotations.NullMarked;
