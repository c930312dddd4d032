package perfchecker.core.advisor;

import perfchecker.core.UserError;

/// How a request ended.
public enum Ending {
    COMPLETE,
    /// There was nothing to ask about, so nothing was sent.
    NOT_NEEDED,
    /// The provider could not be reached or started.
    UNAVAILABLE,
    ERROR,
    TIMEOUT,
    CANCELLED;

    public boolean isSuccess() {
        return this == COMPLETE || this == NOT_NEEDED;
    }

    public static Ending of(UserError failure) {
        return failure instanceof ProviderFailure known ? known.ending() : ERROR;
    }
}
