/// Julia REPLs in pseudo-terminals.
@NullMarked
package perfchecker.app.usecase.terminal;

import org.jspecify.annotations.NullMarked;
