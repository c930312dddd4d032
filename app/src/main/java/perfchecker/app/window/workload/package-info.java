/// What a package can measure, and the form for a typed call. The wizard and the Overview share both.
@NullMarked
package perfchecker.app.window.workload;

import org.jspecify.annotations.NullMarked;
