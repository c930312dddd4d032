package perfchecker.core;

/// A problem that the user can fix. Its message names the cause and is shown without a stack trace.
public class UserError extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public UserError(String message) {
        super(message);
    }

    public UserError(String message, Throwable cause) {
        super(message, cause);
    }
}
