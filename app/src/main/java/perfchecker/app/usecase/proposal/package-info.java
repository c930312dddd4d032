/// Reviews, applies and undoes an agent's edits.
@NullMarked
package perfchecker.app.usecase.proposal;

import org.jspecify.annotations.NullMarked;
