/// Lists and measures test items.
@NullMarked
package perfchecker.app.usecase.items;

import org.jspecify.annotations.NullMarked;
