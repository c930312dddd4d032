/// Which files each side of a comparison runs; start at [Checkout].
@NullMarked
package perfchecker.core.revision;

import org.jspecify.annotations.NullMarked;
