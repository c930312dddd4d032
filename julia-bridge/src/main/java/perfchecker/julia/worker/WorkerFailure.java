package perfchecker.julia.worker;

import perfchecker.core.measure.Failure;

/// A request that the worker could not carry out.
public final class WorkerFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient Failure failure;

    public WorkerFailure(Failure failure) {
        super(failure.message());
        this.failure = failure;
    }

    public Failure failure() {
        return failure;
    }
}
