package perfchecker.core.network;

import perfchecker.core.UserError;

/// This machine cannot count the traffic that was asked for. That is no fault of the workload.
public final class NetworkUnavailable extends UserError {
    private static final long serialVersionUID = 1L;

    public NetworkUnavailable(String reason) {
        super(reason);
    }
}
