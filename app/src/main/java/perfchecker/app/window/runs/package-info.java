/// The Runs screen, which reads saved bundles and runs nothing. It also serves as a window without a package.
@NullMarked
package perfchecker.app.window.runs;

import org.jspecify.annotations.NullMarked;
