/// Compares saved samples as PerfChecker.jl does: two bundles in a [BundleComparison], and the targets of one in a
/// [VersionComparison]. These apply limits to plain statistics, and have none of the noise control of `paired`.
@NullMarked
package perfchecker.core.compare;

import org.jspecify.annotations.NullMarked;
