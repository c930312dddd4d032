/// Plots as JavaFX nodes. Only [DistributionChart] loads ChartFX: the others are shown while Julia is being
/// timed, so they are a few plain shapes.
@NullMarked
package perfchecker.charts;

import org.jspecify.annotations.NullMarked;
