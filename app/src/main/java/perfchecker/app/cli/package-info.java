/// The command line; start at [Cli]. Results go to stdout, and progress, questions and errors to stderr.
@NullMarked
package perfchecker.app.cli;

import org.jspecify.annotations.NullMarked;
