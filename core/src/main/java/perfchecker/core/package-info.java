/// What every module shares: [UserError] for problems a person can fix, and [Job] for long work.
@NullMarked
package perfchecker.core;

import org.jspecify.annotations.NullMarked;
