package perfchecker.core;

/// A request to stop, made on one thread and noticed on others.
public final class Cancellation {
    private volatile boolean requested;

    public void request() {
        requested = true;
    }

    public boolean isRequested() {
        return requested;
    }

    public void throwIfRequested() {
        if (requested) {
            throw new CancelledException();
        }
    }
}
