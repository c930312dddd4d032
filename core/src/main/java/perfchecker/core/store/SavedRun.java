package perfchecker.core.store;

import java.nio.file.Path;

/// A bundle on disk, or a result that is one file, as a list shows it.
///
/// @param bundle its folder; for a sheet, its file
/// @param startedAt UTC, as the manifest spells it; empty if it does not say
/// @param verdict the suite's, else the bundle's state, else `unreadable`
/// @param sheet whether [SavedSheets] reads it
public record SavedRun(Path bundle, String name, String startedAt, String verdict, boolean sheet) {}
