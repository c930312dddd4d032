package perfchecker.core.catalog;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import perfchecker.core.UserError;
import perfchecker.core.cases.CaseId;
import perfchecker.core.cases.Collector;
import perfchecker.core.cases.Scenario;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.POJONode;

/// One `[[scenarios]]` table, not yet checked.
///
/// @param index its place in the file, from 0
/// @param folder the folder that its paths are relative to
record CatalogEntry(JsonNode table, int index, Path folder, CatalogLines lines) {
    static final Pattern FACTORY = Pattern.compile("[A-Za-z_][\\w!]*(\\.[A-Za-z_][\\w!]*)*");

    /// The id that a table declares. One without a usable id is named by its place.
    static CaseId idOf(JsonNode table, int index) {
        return new CaseId(
                labelOr(table.path("id"), "#" + (index + 1)),
                labelOr(table.path("implementation"), CaseId.DEFAULT_IMPLEMENTATION));
    }

    private static String labelOr(JsonNode value, String fallback) {
        return value.isString() && !value.asString().isBlank() ? value.asString() : fallback;
    }

    CaseId id() {
        return idOf(table, index);
    }

    Scenario toScenario() {
        if (!table.isObject()) {
            throw problem("id", "it must be a table with `id` and `source`.");
        }
        return new Scenario(
                new CaseId(requiredText("id"), textOr("implementation", CaseId.DEFAULT_IMPLEMENTATION)),
                existingFile("source", requiredText("source")),
                factory(),
                parameters(),
                texts("fixtures").stream()
                        .map(path -> existingFile("fixtures", path))
                        .toList(),
                collectors(),
                repeatable(),
                texts("requirements"));
    }

    UserError problem(String key, String cause) {
        return new UserError(lines.ofEntry(index, key) + ": scenario " + id().label() + ": " + cause);
    }

    private String requiredText(String key) {
        JsonNode value = table.path(key);
        if (value.isMissingNode()) {
            throw problem(key, "`" + key + "` is missing.");
        }
        if (!value.isString() || value.asString().isBlank()) {
            throw problem(key, "`" + key + "` must be a string that is not empty, not " + value + ".");
        }
        return value.asString();
    }

    private String textOr(String key, String fallback) {
        return table.has(key) ? requiredText(key) : fallback;
    }

    private List<String> texts(String key) {
        JsonNode value = table.path(key);
        if (!value.isMissingNode() && !(value.isArray() && value.valueStream().allMatch(JsonNode::isString))) {
            throw problem(key, "`" + key + "` must be a list of strings, such as [\"a\", \"b\"], not " + value + ".");
        }
        return value.valueStream().map(JsonNode::asString).toList();
    }

    private Path existingFile(String key, String path) {
        try {
            Path file = folder.resolve(path).normalize();
            if (Files.isRegularFile(file)) {
                return file;
            }
        } catch (InvalidPathException e) {
            throw problem(key, "\"" + path + "\" is not a path: " + e.getReason() + ".");
        }
        throw problem(key, "there is no file \"" + path + "\". Paths are relative to the catalog's folder.");
    }

    private String factory() {
        String name = textOr("factory", CatalogReader.USUAL_FACTORY);
        if (!FACTORY.matcher(name).matches()) {
            throw problem("factory", "\"" + name + "\" is not a function name such as make_case or Cases.sorting.");
        }
        return name;
    }

    private boolean repeatable() {
        JsonNode value = table.path("repeatable");
        if (!value.isMissingNode() && !value.isBoolean()) {
            throw problem("repeatable", "`repeatable` must be true or false, not " + value + ".");
        }
        return value.booleanValue(false);
    }

    private List<Collector> collectors() {
        List<String> names = texts("collectors");
        if (names.isEmpty() && table.has("collectors")) {
            throw problem("collectors", "`collectors` is empty. Name one, or leave the key out.");
        }
        return names.stream().map(this::collector).distinct().toList();
    }

    private Collector collector(String name) {
        if (name.equals(Collector.TIMER.key())) {
            throw problem(
                    "collectors",
                    "PerfChecker.jl rejects \"timer\" in a catalog. Leave `collectors` out, or use --collector=timer.");
        }
        return Arrays.stream(Collector.values())
                .filter(collector -> collector.key().equals(name))
                .findFirst()
                .orElseThrow(() -> problem(
                        "collectors",
                        "\"" + name + "\" is not a collector. Use benchmark, chairmark, profile or profile_alloc."));
    }

    private Map<String, Object> parameters() {
        JsonNode value = table.path("parameters");
        if (!value.isMissingNode() && !value.isObject()) {
            throw problem("parameters", "`parameters` must be a table, such as {n = 1000}, not " + value + ".");
        }
        return toMap(value);
    }

    private Map<String, Object> toMap(JsonNode value) {
        var map = new LinkedHashMap<String, Object>();
        value.forEachEntry((key, member) -> map.put(key, toValue(member)));
        return Collections.unmodifiableMap(map);
    }

    private Object toValue(JsonNode value) {
        if (value.isIntegralNumber()) {
            if (!value.canConvertToLong()) {
                throw problem("parameters", value + " does not fit in a 64-bit integer.");
            }
            return value.longValue();
        }
        return switch (value.getNodeType()) {
            case OBJECT -> toMap(value);
            case ARRAY -> value.valueStream().map(this::toValue).toList();
            case NUMBER -> value.numberValue().doubleValue();
            case BOOLEAN -> value.booleanValue();
            case POJO -> ((POJONode) value).getPojo();
            default -> value.asString();
        };
    }
}
