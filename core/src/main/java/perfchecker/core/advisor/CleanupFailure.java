package perfchecker.core.advisor;

import perfchecker.core.UserError;

/// A provider's processes could not be ended. They may still be editing, so their checkout must stay.
public final class CleanupFailure extends UserError {
    private static final long serialVersionUID = 1L;

    public CleanupFailure(String program) {
        super("Some processes of " + program + " could not be ended, and may still be editing. Their checkout is"
                + " kept, and nothing is sent until they are gone. End them, then retry the disconnect.");
    }
}
