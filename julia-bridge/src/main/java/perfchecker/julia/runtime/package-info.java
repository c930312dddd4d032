/// Finds a Julia installation and asks it to describe itself; start at [JuliaLocator].
@NullMarked
package perfchecker.julia.runtime;

import org.jspecify.annotations.NullMarked;
