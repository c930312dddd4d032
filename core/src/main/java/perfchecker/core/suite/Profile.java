package perfchecker.core.suite;

import perfchecker.core.json.Json;

/// Which releases a plan covers.
public enum Profile {
    /// None, unless the package has no development target; then the last.
    QUICK,
    /// The first and the last of each compatible series.
    CI,
    HISTORICAL,
    /// All, and neither the development version nor Git revisions.
    RELEASE;

    public static Profile named(String name) {
        return Json.constant(Profile.class, name, "The profile");
    }

    public String key() {
        return Json.key(this);
    }
}
