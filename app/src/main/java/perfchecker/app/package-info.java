/// Starts the program and joins its modules; start at [Main].
@NullMarked
package perfchecker.app;

import org.jspecify.annotations.NullMarked;
