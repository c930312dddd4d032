/// What the window remembers between runs, and its theme. The user's measuring settings are not here.
@NullMarked
package perfchecker.app.window.state;

import org.jspecify.annotations.NullMarked;
