/// JSON and TOML at the edge of the program.
@NullMarked
package perfchecker.core.json;

import org.jspecify.annotations.NullMarked;
