/// Raw evidence from workers; start at [Samples]. Times are in nanoseconds.
@NullMarked
package perfchecker.core.measure;

import org.jspecify.annotations.NullMarked;
