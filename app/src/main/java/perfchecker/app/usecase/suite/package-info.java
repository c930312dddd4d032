/// Plans and runs feature suites; start at [SuiteService].
@NullMarked
package perfchecker.app.usecase.suite;

import org.jspecify.annotations.NullMarked;
