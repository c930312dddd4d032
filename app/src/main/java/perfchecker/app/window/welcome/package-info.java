/// The first screen: recent folders, Open and the demo.
@NullMarked
package perfchecker.app.window.welcome;

import org.jspecify.annotations.NullMarked;
