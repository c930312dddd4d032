/// Pluto notebooks and their sessions.
@NullMarked
package perfchecker.app.usecase.notebook;

import org.jspecify.annotations.NullMarked;
