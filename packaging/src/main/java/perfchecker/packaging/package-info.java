/// What the launcher's build runs; nothing in the app calls it.
@NullMarked
package perfchecker.packaging;

import org.jspecify.annotations.NullMarked;
