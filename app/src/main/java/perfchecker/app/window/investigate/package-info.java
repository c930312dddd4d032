/// The search for the commit that made a row worse.
@NullMarked
package perfchecker.app.window.investigate;

import org.jspecify.annotations.NullMarked;
