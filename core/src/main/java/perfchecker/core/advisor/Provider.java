package perfchecker.core.advisor;

/// One way to reach a model or an agent. Making one starts nothing. Its failures are [UserError]s.
public interface Provider {
    /// The most that is read of one answer.
    int MOST_REPLY_BYTES = 1_000_000;

    /// Asks what it offers. This is the only call that starts a server.
    Offer discover(Deadline deadline);

    Reply ask(Prompt prompt, Deadline deadline);

    /// Whether [#ask] may be called.
    default boolean isReady() {
        return true;
    }

    /// Ends its processes with their descendants, and tells whether all are gone. Any thread may call it.
    default boolean stop() {
        return true;
    }
}
