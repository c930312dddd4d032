/// Profiles: weighted call [Stacks], what is computed from them, and their file formats; start at [CallProfile].
/// There is no tree. The stacks are sorted, so a node of a flame graph is a range of them.
@NullMarked
package perfchecker.core.profile;

import org.jspecify.annotations.NullMarked;
