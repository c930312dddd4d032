/// One interface for each action, shared by the window and the command line.
///
/// Calls block. They fail with [perfchecker.core.UserError] or [perfchecker.core.CancelledException].
@NullMarked
package perfchecker.core.usecase;

import org.jspecify.annotations.NullMarked;
