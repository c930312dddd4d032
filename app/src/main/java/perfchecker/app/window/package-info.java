/// The window; start at [FxDesktop]. Each screen has a package with a view and a view model, and the screens of
/// one folder meet in `workspace`. All work is done by the use cases, off the FX thread.
@NullMarked
package perfchecker.app.window;

import org.jspecify.annotations.NullMarked;
