package perfchecker.core.catalog;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import perfchecker.core.TextFiles;
import perfchecker.core.UserError;
import perfchecker.core.cases.CaseId;
import perfchecker.core.cases.Catalog;
import perfchecker.core.cases.Scenario;
import perfchecker.core.json.Toml;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;

/// Reads a scenario catalog. Errors name the file and the line; unknown keys are ignored.
public final class CatalogReader {
    public static final String SCHEMA = "perfchecker-scenario-catalog/1";

    public static final String USUAL_FACTORY = "make_case";

    private CatalogReader() {}

    /// The usable entries of a catalog, and the rest. No id is in both.
    public record Reading(Catalog catalog, List<BadEntry> badEntries) {}

    /// An entry that cannot be measured. One without an id is named `#n`, by its place in the file.
    public record BadEntry(CaseId id, String message) {}

    /// Reads a catalog that one bad entry rejects.
    public static Catalog read(Path file) {
        Reading reading = readEachEntry(file);
        if (!reading.badEntries().isEmpty()) {
            List<String> messages =
                    reading.badEntries().stream().map(BadEntry::message).toList();
            throw new UserError(String.join("\n", messages));
        }
        return reading.catalog();
    }

    /// Reads a catalog in which a bad entry costs only itself. Fails when the file as a whole is unusable.
    public static Reading readEachEntry(Path file) {
        Path absolute = file.toAbsolutePath().normalize();
        String text = TextFiles.read(absolute);
        Path folder = Objects.requireNonNull(absolute.getParent());
        JsonNode document = Toml.parse(text, absolute.toString());
        JsonNode tables = document.path("scenarios");
        var lines = new CatalogLines(absolute, text, tables.size());
        checkShape(document, lines);

        var scenarios = new LinkedHashMap<CaseId, Scenario>();
        var badEntries = new LinkedHashMap<CaseId, BadEntry>();
        for (int index = 0; index < tables.size(); index++) {
            var entry = new CatalogEntry(tables.path(index), index, folder, lines);
            try {
                Scenario scenario = entry.toScenario();
                if (scenarios.containsKey(entry.id()) || badEntries.containsKey(entry.id())) {
                    throw entry.problem("id", "it is declared twice. Change its `id` or its `implementation`.");
                }
                scenarios.put(entry.id(), scenario);
            } catch (UserError e) {
                scenarios.remove(entry.id());
                badEntries.putIfAbsent(entry.id(), new BadEntry(entry.id(), Objects.requireNonNull(e.getMessage())));
            }
        }
        var catalog = new Catalog(absolute, root(document, folder, lines), List.copyOf(scenarios.values()));
        return new Reading(catalog, List.copyOf(badEntries.values()));
    }

    /// The ids that a catalog's text declares, in order; none when it cannot be read.
    public static Set<CaseId> declaredIds(String text) {
        JsonNode tables = tablesOf(text);
        var ids = new LinkedHashSet<CaseId>();
        for (int index = 0; index < tables.size(); index++) {
            if (tables.path(index).path("id").isString()) {
                ids.add(CatalogEntry.idOf(tables.path(index), index));
            }
        }
        return Collections.unmodifiableSet(ids);
    }

    /// The sources and fixtures that a catalog in `folder` names, whether or not they exist.
    public static List<Path> declaredFiles(String text, Path folder) {
        return tablesOf(text)
                .valueStream()
                .flatMap(table -> Stream.concat(
                        Stream.of(table.path("source")), table.path("fixtures").valueStream()))
                .filter(JsonNode::isString)
                .flatMap(name -> resolved(folder, name.stringValue()))
                .toList();
    }

    private static Stream<Path> resolved(Path folder, String name) {
        try {
            return Stream.of(folder.resolve(name).normalize());
        } catch (InvalidPathException _) {
            return Stream.empty();
        }
    }

    private static JsonNode tablesOf(String text) {
        try {
            return Toml.parse(text, "The catalog").path("scenarios");
        } catch (UserError _) {
            return JsonNodeFactory.instance.missingNode();
        }
    }

    private static void checkShape(JsonNode document, CatalogLines lines) {
        if (!document.path("schema_version").stringValue("").equals(SCHEMA)) {
            throw new UserError(lines.ofTopLevel("schema_version") + ": a catalog must begin with schema_version = \""
                    + SCHEMA + "\".");
        }
        if (document.has("scenarios") && !document.path("scenarios").isArray()) {
            throw new UserError(
                    lines.ofTopLevel("scenarios") + ": begin each entry with [[scenarios]], in double brackets.");
        }
    }

    private static Path root(JsonNode document, Path folder, CatalogLines lines) {
        JsonNode root = document.path("root");
        String problem = lines.ofTopLevel("root") + ": `root` must be a path in quotes, such as \"..\".";
        if (!root.isMissingNode() && !root.isString()) {
            throw new UserError(problem);
        }
        try {
            return folder.resolve(root.stringValue(".")).normalize();
        } catch (InvalidPathException e) {
            throw new UserError(problem, e);
        }
    }
}
