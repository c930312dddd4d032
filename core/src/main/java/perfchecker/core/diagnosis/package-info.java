/// What analyzers found; start at [Diagnosis]. A finding is a lead, never a measured cost.
@NullMarked
package perfchecker.core.diagnosis;

import org.jspecify.annotations.NullMarked;
