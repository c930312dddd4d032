/// The Tests screen.
@NullMarked
package perfchecker.app.window.tests;

import org.jspecify.annotations.NullMarked;
