/// The numbers behind plots, with no pixels in them; start at [Histogram].
@NullMarked
package perfchecker.core.plot;

import org.jspecify.annotations.NullMarked;
