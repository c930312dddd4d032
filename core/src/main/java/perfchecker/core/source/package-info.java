/// Revisions and their files, without a word of how Git stores them; start at [Repository].
@NullMarked
package perfchecker.core.source;

import org.jspecify.annotations.NullMarked;
