/// The steps for a package that is opened for the first time. Nothing is written before the last one.
@NullMarked
package perfchecker.app.window.wizard;

import org.jspecify.annotations.NullMarked;
