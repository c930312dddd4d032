/// The parts that screens are built from; start at [Ui]. Everything here runs on the FX thread.
@NullMarked
package perfchecker.app.window.ui;

import org.jspecify.annotations.NullMarked;
