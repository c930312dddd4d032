/// Measures traffic, runtimes, machines and other programs.
@NullMarked
package perfchecker.app.usecase.instrument;

import org.jspecify.annotations.NullMarked;
