/// Results as text, for people and for other programs.
@NullMarked
package perfchecker.core.report;

import org.jspecify.annotations.NullMarked;
