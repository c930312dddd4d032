package perfchecker.core.suite;

import perfchecker.core.json.Json;

/// Where a target's code comes from.
public enum TargetKind {
    /// A registry.
    RELEASE,
    /// A folder, as it is now.
    DEV,
    /// A Git revision.
    CANDIDATE;

    public String key() {
        return Json.key(this);
    }
}
