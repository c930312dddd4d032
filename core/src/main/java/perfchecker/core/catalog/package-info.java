/// Reads `scenarios.toml`; start at [CatalogReader]. Paths resolve against the file's folder, not its `root`.
@NullMarked
package perfchecker.core.catalog;

import org.jspecify.annotations.NullMarked;
