/// Reaches verdicts from pairs of processes; start at [Tournament].
///
/// The unit of evidence is the pair, never the sample: samples of one process are not independent.
@NullMarked
package perfchecker.core.paired;

import org.jspecify.annotations.NullMarked;
