package perfchecker.julia.environment;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// The preferences that the user's projects set, merged as Julia merges those of a load path.
///
/// @param values a table for each package name
/// @param owners the UUID of each of these names
record Preferences(ObjectNode values, NavigableMap<String, String> owners) {

    static Preferences none() {
        return new Preferences(Json.object(), new TreeMap<>());
    }

    /// Those of the `test` project stay out: they tend to switch on checks that users of the package never run.
    static Preferences of(Declarations declarations, Depots depots) {
        List<Project> strongestFirst = new ArrayList<>(declarations.forWorkloads());
        strongestFirst.add(declarations.own());
        var chain = new ArrayList<Project>();
        strongestFirst.forEach(project -> chain.addAll(project.withWorkspaces()));
        depots.defaultEnvironment().ifPresent(chain::add);

        Preferences merged = none();
        // A workspace that several projects share ranks below them all.
        for (Project project : chain.reversed().stream().distinct().toList()) {
            merged.add(project, project.declared().preferences());
            project.localPreferences()
                    .map(file -> TomlTable.read(file, declarations.paths().describe(file)))
                    .ifPresent(table -> merged.add(project, table.node()));
        }
        return merged;
    }

    private void add(Project project, JsonNode tables) {
        tables.forEachEntry((name, table) -> project.declared().uuidOf(name).ifPresent(uuid -> {
            owners.put(name, uuid);
            merge(values.withObjectProperty(name), table);
        }));
    }

    private static void merge(ObjectNode base, JsonNode stronger) {
        stronger.path("__clear__").forEach(key -> base.remove(key.asString("")));
        stronger.forEachEntry((key, value) -> {
            if (value.isObject() && base.path(key) instanceof ObjectNode inner) {
                merge(inner, value);
            } else if (!key.equals("__clear__")) {
                base.set(key, value.deepCopy());
            }
        });
    }
}
