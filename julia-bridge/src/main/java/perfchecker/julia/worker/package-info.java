/// The Julia process that runs workloads; start at [Worker].
///
/// Requests and replies use the streams that the process started with. The worker points its own standard streams
/// elsewhere before it loads anything, so a workload may print or read freely.
@NullMarked
package perfchecker.julia.worker;

import org.jspecify.annotations.NullMarked;
