/// Talks to a model or an agent.
@NullMarked
package perfchecker.app.usecase.advisor;

import org.jspecify.annotations.NullMarked;
