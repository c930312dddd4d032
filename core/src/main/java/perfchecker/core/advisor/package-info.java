/// What is said to a model or an agent, and what is made of its answer; start at [Connection].
/// A reply is never evidence: nothing here can change a verdict.
@NullMarked
package perfchecker.core.advisor;

import org.jspecify.annotations.NullMarked;
