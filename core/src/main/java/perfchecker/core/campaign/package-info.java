/// What one suite gave under several Julias; start at [Campaign].
@NullMarked
package perfchecker.core.campaign;

import org.jspecify.annotations.NullMarked;
