/// Experiments on scenarios within a budget, their history, and the catalogue of tools; start at [Investigation].
@NullMarked
package perfchecker.core.investigation;

import org.jspecify.annotations.NullMarked;
