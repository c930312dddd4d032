package perfchecker.core.measure;

/// A quantity that gets a verdict. Lower is better.
public enum Metric {
    TIME("julia.wall.time", "Time"),
    BYTES("julia.alloc.bytes", "Memory"),
    ALLOCATIONS("julia.alloc.count", "Allocations");

    private final String key;
    private final String title;

    Metric(String key, String title) {
        this.key = key;
        this.title = title;
    }

    /// The name in bundles, reports and options.
    public String key() {
        return key;
    }

    public String title() {
        return title;
    }
}
