package perfchecker.core.items;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.PatternSyntaxException;
import perfchecker.core.UserError;
import perfchecker.core.json.Json;
import perfchecker.core.json.Toml;
import tools.jackson.databind.JsonNode;

/// A `JuliaTestItems.toml`, which narrows the search in its folder.
///
/// @param folder ends in `/`, or is empty for the package's own
record ScopeFile(String folder, List<Glob> include, List<Glob> exclude) {
    private static final String NAME = "JuliaTestItems.toml";
    private static final Set<String> KEYS = Set.of("config-version", "include", "exclude");

    static boolean isOne(String path) {
        return path.substring(path.lastIndexOf('/') + 1).equalsIgnoreCase(NAME);
    }

    /// What cannot be understood is ignored with a warning, so that a slip hides no item.
    static ScopeFile read(SourceFile file, Consumer<Problem> problems) {
        Consumer<String> warn = message -> problems.accept(Problem.warning(file.path(), 0, message));
        String folder = file.path().substring(0, file.path().length() - NAME.length());
        JsonNode table;
        try {
            table = Toml.parse(file.text(), NAME);
        } catch (UserError e) {
            warn.accept("It is ignored. " + e.getMessage());
            return new ScopeFile(folder, List.of(), List.of());
        }
        table.propertyNames().stream()
                .filter(key -> !KEYS.contains(key))
                .forEach(key ->
                        warn.accept("`" + key + "` is ignored. The keys are config-version, include and exclude."));
        if (table.has("config-version") && table.path("config-version").intValue(0) != 1) {
            warn.accept("`config-version` is not 1, the only one known here. The file is read as if it were.");
        }
        return new ScopeFile(folder, globs(table, "include", warn), globs(table, "exclude", warn));
    }

    private static List<Glob> globs(JsonNode table, String key, Consumer<String> warn) {
        JsonNode list = table.path(key);
        if (table.has(key) && !(list.isArray() && list.valueStream().allMatch(JsonNode::isString))) {
            warn.accept("`" + key + "` is ignored. It must be a list of patterns, as in " + key + " = [\"test/\"].");
            return List.of();
        }
        try {
            return Json.toStrings(list).stream().map(Glob::of).toList();
        } catch (PatternSyntaxException e) {
            warn.accept(
                    "`" + key + "` is ignored, since one of its patterns is malformed: " + e.getDescription() + ".");
            return List.of();
        }
    }

    boolean admits(String path) {
        if (!path.startsWith(folder)) {
            return true;
        }
        Predicate<Glob> matches = glob -> glob.matches(path.substring(folder.length()));
        return exclude.stream().noneMatch(matches)
                && (include.isEmpty() || include.stream().anyMatch(matches));
    }
}
