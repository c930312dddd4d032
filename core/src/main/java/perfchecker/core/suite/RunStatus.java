package perfchecker.core.suite;

import perfchecker.core.json.Json;

/// How a planned run ended.
public enum RunStatus {
    PASS,
    /// It does not apply to the target, or a collector or the target cannot be had.
    UNAVAILABLE,
    /// A blocking probe did not pass.
    BLOCKED,
    /// The oracle or a resource limit failed.
    INVALID,
    ERROR;

    public String key() {
        return Json.key(this);
    }

    public boolean isFailure() {
        return this != PASS && this != UNAVAILABLE;
    }
}
