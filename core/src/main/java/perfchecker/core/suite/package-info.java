/// Feature suites in the sense of PerfChecker.jl: a [Suite] is declared, a [Planner] turns it into a [Plan], and each
/// run of that ends in a [RunResult].
@NullMarked
package perfchecker.core.suite;

import org.jspecify.annotations.NullMarked;
