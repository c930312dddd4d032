/// Discovers and diagnoses scenarios.
@NullMarked
package perfchecker.app.usecase.investigate;

import org.jspecify.annotations.NullMarked;
