/// How verdicts look, on every screen that shows one.
@NullMarked
package perfchecker.app.window.verdict;

import org.jspecify.annotations.NullMarked;
