package perfchecker.core.advisor;

import perfchecker.core.UserError;

/// A provider that is down or slow. Any other [UserError] of a request counts as [Ending#ERROR].
public final class ProviderFailure extends UserError {
    private static final long serialVersionUID = 1L;

    private final Ending ending;

    public ProviderFailure(Ending ending, String message) {
        super(message);
        this.ending = ending;
    }

    Ending ending() {
        return ending;
    }
}
