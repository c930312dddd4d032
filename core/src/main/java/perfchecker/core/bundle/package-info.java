/// Run bundles, the evidence format of PerfChecker.jl; start at [BundleReader] and [BundleWriter].
/// Observations that differ only in index and value are held as one [Series].
@NullMarked
package perfchecker.core.bundle;

import org.jspecify.annotations.NullMarked;
