/// What can be measured. Every source of workloads becomes a [Case].
@NullMarked
package perfchecker.core.cases;

import org.jspecify.annotations.NullMarked;
