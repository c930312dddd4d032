/// The Investigate screen: scenarios and proposals, their problems, advice, history, tools and bisection.
@NullMarked
package perfchecker.app.window.investigate;

import org.jspecify.annotations.NullMarked;
