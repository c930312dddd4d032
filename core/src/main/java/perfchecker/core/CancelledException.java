package perfchecker.core;

/// Unwinds a job after its [Cancellation] was requested.
public final class CancelledException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public CancelledException() {
        super("Cancelled");
    }
}
