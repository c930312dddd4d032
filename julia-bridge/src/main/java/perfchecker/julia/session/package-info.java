/// Julia processes that a person works in: [PlutoServer] and [JuliaRepl]. Unlike workers, they use the depot and the
/// settings of the user.
@NullMarked
package perfchecker.julia.session;

import org.jspecify.annotations.NullMarked;
