package perfchecker.julia.environment;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import perfchecker.julia.environment.ProjectFile.Source;

/// A `Manifest.toml` in either of its formats.
///
/// @param entries by UUID
record Manifest(Path file, @Nullable String juliaVersion, Map<String, Entry> entries) {
    private static final Pattern TREE_HASH = Pattern.compile("\\p{XDigit}{40}");

    /// A standard library has neither a path nor a tree hash.
    record Entry(
            String name,
            String uuid,
            @Nullable String version,
            @Nullable String path,
            @Nullable String treeHash,
            Source.@Nullable Git repository,
            NavigableMap<String, String> deps) {}

    static Manifest read(Path file, String origin) {
        TomlTable document = TomlTable.read(file, origin);
        boolean current = document.node().has("manifest_format");
        TomlTable packages = current ? document.table("deps") : document;
        var entries = new LinkedHashMap<String, Entry>();
        for (String name : packages.keys()) {
            for (TomlTable table : packages.tables(name)) {
                Entry entry = entry(name, table, packages);
                entries.put(entry.uuid, entry);
            }
        }
        return new Manifest(file, current ? document.text("julia_version") : null, entries);
    }

    Optional<String> uuidOf(String name) {
        return entries.values().stream()
                .filter(entry -> entry.name.equals(name))
                .map(Entry::uuid)
                .findFirst();
    }

    private static Entry entry(String name, TomlTable table, TomlTable packages) {
        String treeHash = table.text("git-tree-sha1");
        if (treeHash != null && !TREE_HASH.matcher(treeHash).matches()) {
            throw table.wrong("git-tree-sha1", "40 hexadecimal digits for " + name);
        }
        String url = table.text("repo-url");
        return new Entry(
                name,
                uuid(name, table),
                table.text("version"),
                table.text("path"),
                treeHash,
                url == null ? null : new Source.Git(url, table.text("repo-rev"), table.text("repo-subdir")),
                deps(table, packages));
    }

    /// Dependencies are listed by name, or with their UUIDs where a name is ambiguous.
    private static NavigableMap<String, String> deps(TomlTable table, TomlTable packages) {
        if (table.node().path("deps").isObject()) {
            return table.uuids("deps");
        }
        var deps = new TreeMap<String, String>();
        for (String name : table.texts("deps")) {
            packages.tables(name).forEach(dependency -> deps.put(name, uuid(name, dependency)));
        }
        return deps;
    }

    private static String uuid(String name, TomlTable table) {
        String uuid = table.uuid("uuid");
        if (uuid == null) {
            throw table.wrong(name, "listed with its UUID");
        }
        return uuid;
    }
}
