/// Carries out measurements with workers; start at [PairController].
@NullMarked
package perfchecker.julia.control;

import org.jspecify.annotations.NullMarked;
