/// An agent's edits between two commits of our own; start at [Proposal]. Whether one is applied is never stored:
/// it is read from the files, so it stays true whatever happened in between.
@NullMarked
package perfchecker.core.proposal;

import org.jspecify.annotations.NullMarked;
