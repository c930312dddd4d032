/// The one job that a window runs at a time. Julia is being timed meanwhile, so nothing here animates and
/// updates are gathered into a few a second.
@NullMarked
package perfchecker.app.window.jobs;

import org.jspecify.annotations.NullMarked;
