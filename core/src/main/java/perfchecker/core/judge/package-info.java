/// Verdicts on two revisions; start at [Judgement]. Ratios are candidate over baseline.
@NullMarked
package perfchecker.core.judge;

import org.jspecify.annotations.NullMarked;
