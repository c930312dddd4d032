/// Starts child processes and sees that none outlives the app; start at [Supervisor].
/// When a child ends, whatever it left running is killed too.
@NullMarked
package perfchecker.julia.process;

import org.jspecify.annotations.NullMarked;
