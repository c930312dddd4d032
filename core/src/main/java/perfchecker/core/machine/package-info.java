/// Describes machines, and predicts a time on one from others. A prediction is never evidence for a verdict.
@NullMarked
package perfchecker.core.machine;

import org.jspecify.annotations.NullMarked;
