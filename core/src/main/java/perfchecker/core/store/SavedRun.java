package perfchecker.core.store;

import java.nio.file.Path;

/// A bundle on disk, as a list shows it.
///
/// @param startedAt UTC, as the manifest spells it; empty if it does not say
/// @param verdict the suite's, else the bundle's state, else `unreadable`
public record SavedRun(Path bundle, String name, String startedAt, String verdict) {}
