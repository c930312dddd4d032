/// One comparison, saved or under way: its verdict table, and the evidence for the chosen row.
@NullMarked
package perfchecker.app.window.results;

import org.jspecify.annotations.NullMarked;
