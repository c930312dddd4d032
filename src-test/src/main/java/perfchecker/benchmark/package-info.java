/// Measures the error rates and the speed of `perfchecker judge` against their targets; start at [Benchmark].
///
/// It is no test: it takes hours and needs a quiet machine. `./benchmark` runs it from source.
@NullMarked
package perfchecker.benchmark;

import org.jspecify.annotations.NullMarked;
