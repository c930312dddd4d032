package perfchecker.core.profile;

import perfchecker.core.compare.Quantity;
import perfchecker.core.json.Json;
import perfchecker.core.measure.Metric;

/// What a profile weighs its stacks by.
public enum ProfileKind {
    /// Time on a processor.
    CPU,
    /// Time, waiting included.
    WALL,
    /// Allocated bytes.
    ALLOC;

    public String key() {
        return Json.key(this);
    }

    public Quantity quantity() {
        return Quantity.of(this == ALLOC ? Metric.BYTES : Metric.TIME);
    }
}
