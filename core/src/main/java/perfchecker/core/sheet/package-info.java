/// Saved results that are one JSON document, as tables for the window and for Markdown; start at [Sheets].
@NullMarked
package perfchecker.core.sheet;

import org.jspecify.annotations.NullMarked;
