/// The Advisor screen.
@NullMarked
package perfchecker.app.window.advisor;

import org.jspecify.annotations.NullMarked;
