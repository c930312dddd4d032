/// The Suite screen: a plan to select from, order and run; start at [SuiteViewModel].
@NullMarked
package perfchecker.app.window.suite;

import org.jspecify.annotations.NullMarked;
