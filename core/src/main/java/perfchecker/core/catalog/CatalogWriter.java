package perfchecker.core.catalog;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import perfchecker.core.UserError;
import perfchecker.core.cases.CaseId;
import perfchecker.core.json.TomlText;

/// Adds entries to the text of a catalog in `perf`, leaving what is there alone.
public final class CatalogWriter {
    private static final String HEADER =
            "schema_version = " + TomlText.quote(CatalogReader.SCHEMA) + "\nroot = \"..\"\n";

    private CatalogWriter() {}

    /// The catalog with one more scenario. It names no collector, so it runs with whichever is installed.
    ///
    /// @param text null for a new catalog
    /// @param source relative to the catalog's folder
    public static String withScenario(Path file, @Nullable String text, String id, String source) {
        String before = text == null ? HEADER : text;
        if (CatalogReader.declaredIds(before).contains(CaseId.of(id))) {
            throw new UserError(file + " has a scenario named \"" + id + "\" already. Choose another name.");
        }
        String after = TomlText.append(
                before, "[[scenarios]]\nid = " + TomlText.quote(id) + "\nsource = " + TomlText.quote(source) + "\n");
        if (!CatalogReader.declaredIds(after).contains(CaseId.of(id))) {
            throw new UserError("Cannot add to " + file + ": write its entries as [[scenarios]] blocks first.");
        }
        return after;
    }
}
