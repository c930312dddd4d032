/// The last verdict, what changed since, and the ways to start a comparison.
@NullMarked
package perfchecker.app.window.overview;

import org.jspecify.annotations.NullMarked;
