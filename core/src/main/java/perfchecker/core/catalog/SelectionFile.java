package perfchecker.core.catalog;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import perfchecker.core.UserError;
import perfchecker.core.cases.CaseId;
import perfchecker.core.cases.Catalog;
import perfchecker.core.cases.Scenario;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;

/// A file that picks and orders scenarios: a JSON array of `{"id": …, "implementation": …}`.
public final class SelectionFile {
    private SelectionFile() {}

    public static List<Scenario> read(Path file, Catalog catalog) {
        JsonNode entries = Json.read(file);
        if (!entries.isArray() || !entries.valueStream().allMatch(SelectionFile::isEntry)) {
            throw new UserError(
                    file + " must hold a list such as [{\"id\": \"sort\", \"implementation\": \"default\"}].");
        }
        Map<CaseId, Scenario> declared =
                catalog.scenarios().stream().collect(Collectors.toMap(Scenario::id, Function.identity()));
        var selected = new LinkedHashMap<CaseId, Scenario>();
        for (JsonNode entry : entries) {
            var id = new CaseId(
                    entry.path("id").stringValue(),
                    entry.path("implementation").stringValue(CaseId.DEFAULT_IMPLEMENTATION));
            Scenario scenario = declared.get(id);
            if (scenario == null) {
                throw new UserError(
                        file + " selects " + id.label() + ", which " + catalog.file() + " does not declare.");
            }
            if (selected.put(id, scenario) != null) {
                throw new UserError(file + " selects " + id.label() + " twice.");
            }
        }
        return List.copyOf(selected.values());
    }

    private static boolean isEntry(JsonNode entry) {
        return entry.path("id").isString()
                && (!entry.has("implementation") || entry.path("implementation").isString());
    }
}
