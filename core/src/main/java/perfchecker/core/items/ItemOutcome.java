package perfchecker.core.items;

/// How an item ended. Only the first is a success, and it says nothing about speed.
public enum ItemOutcome {
    VALIDATED("Correct"),
    FAILED("Failed"),
    SKIPPED("Skipped"),
    NO_ASSERTIONS("No assertions"),
    /// Its process died or timed out, or its files changed while it ran.
    NOT_COMPLETED("Not completed"),
    CANCELLED("Cancelled");

    private final String title;

    ItemOutcome(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }
}
