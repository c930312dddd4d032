/// Choosing the revision to compare the work tree with.
@NullMarked
package perfchecker.app.window.compare;

import org.jspecify.annotations.NullMarked;
