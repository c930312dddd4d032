/// Fixed rules that turn saved evidence into recommendations; start at [Advice]. Nothing here runs a workload.
@NullMarked
package perfchecker.core.advice;

import org.jspecify.annotations.NullMarked;
