package perfchecker.core.proposal;

import java.util.Collection;
import perfchecker.core.UserError;

/// A refusal to write, because files are not as a checkpoint or a proposal has them.
public final class Drift extends UserError {
    private static final long serialVersionUID = 1L;

    public Drift(String since, Collection<String> files) {
        super("Nothing was written. These files changed since " + since + ": " + Visible.names(files) + ".");
    }
}
