/// Finds declared scenarios, tests that could become scenarios, and CI matrices; start at [Discoverer]. Nothing runs.
@NullMarked
package perfchecker.core.discovery;

import org.jspecify.annotations.NullMarked;
