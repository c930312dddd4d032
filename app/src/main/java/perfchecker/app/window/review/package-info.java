/// The review of an agent's edits.
@NullMarked
package perfchecker.app.window.review;

import org.jspecify.annotations.NullMarked;
