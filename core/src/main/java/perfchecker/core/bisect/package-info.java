/// Finds the commits that made a case slower; the result is a [Bisection].
@NullMarked
package perfchecker.core.bisect;

import org.jspecify.annotations.NullMarked;
