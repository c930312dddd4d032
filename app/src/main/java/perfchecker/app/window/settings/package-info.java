/// The settings of this folder and of the user.
@NullMarked
package perfchecker.app.window.settings;

import org.jspecify.annotations.NullMarked;
