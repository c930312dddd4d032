package perfchecker.core.catalog;

import java.io.File;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import perfchecker.core.UserError;
import perfchecker.core.cases.CaseId;
import perfchecker.core.cases.Collector;
import perfchecker.core.cases.Scenario;
import perfchecker.core.json.Toml;
import perfchecker.core.json.TomlText;

/// Adds entries to the text of a catalog in `perf`, leaving what is there alone.
public final class CatalogWriter {
    private static final String HEADER =
            "schema_version = " + TomlText.quote(CatalogReader.SCHEMA) + "\nroot = \"..\"\n";

    private CatalogWriter() {}

    private static String entry(Path file, Scenario scenario) {
        Function<Path, String> relative =
                path -> file.resolveSibling("").relativize(path).toString().replace(File.separatorChar, '/');
        var fields = new LinkedHashMap<String, Object>();
        fields.put("id", scenario.id().id());
        fields.put("implementation", scenario.id().implementation());
        fields.put("source", relative.apply(scenario.source()));
        fields.put("factory", scenario.factory());
        fields.put(
                "collectors", scenario.collectors().stream().map(Collector::key).toList());
        fields.put("parameters", scenario.parameters());
        fields.put("requirements", scenario.requirements());
        fields.put("fixtures", scenario.fixtures().stream().map(relative).toList());
        fields.remove("implementation", CaseId.DEFAULT_IMPLEMENTATION);
        fields.remove("factory", CatalogReader.USUAL_FACTORY);
        fields.values().removeAll(List.of(List.of(), Map.of()));
        return fields.entrySet().stream()
                .map(field -> field.getKey() + " = " + TomlText.inline(field.getValue()) + "\n")
                .collect(Collectors.joining("", "[[scenarios]]\n", ""));
    }

    /// The catalog with one more scenario, whose default values are left out.
    ///
    /// @param text null for a new catalog
    public static String withScenario(Path file, @Nullable String text, Scenario scenario) {
        if (!CatalogEntry.FACTORY.matcher(scenario.factory()).matches()) {
            throw new UserError("\"" + scenario.factory() + "\" is not a function name such as make_case.");
        }
        String before = text == null ? HEADER : text;
        // Fails with the line when the catalog is one that nothing could read afterwards either.
        Toml.parse(before, file.toString());
        if (CatalogReader.declaredIds(before).contains(scenario.id())) {
            throw new UserError(
                    file + " has a scenario named \"" + scenario.id().label() + "\" already. Choose another name.");
        }
        String after = TomlText.append(before, entry(file, scenario));
        if (!CatalogReader.declaredIds(after).contains(scenario.id())) {
            throw new UserError("Cannot add to " + file + ": write its entries as [[scenarios]] blocks first.");
        }
        return after;
    }
}
