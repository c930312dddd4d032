/// What the Notebooks and Terminal screens share.
@NullMarked
package perfchecker.app.window.session;

import org.jspecify.annotations.NullMarked;
