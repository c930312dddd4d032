/// The Julia side of feature suites: [SuiteEvaluator] reads one, [FeatureRunner] measures a run of it, and
/// [InstalledController] hands both to a workspace's own PerfChecker.jl.
@NullMarked
package perfchecker.julia.suite;

import org.jspecify.annotations.NullMarked;
