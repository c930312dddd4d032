package perfchecker.core.items;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import perfchecker.core.TextFiles;
import perfchecker.core.UserError;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import perfchecker.core.json.Toml;
import perfchecker.core.revision.PackagePaths;
import perfchecker.core.source.FileTree;
import perfchecker.core.source.TreeFile;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// The Julia files and `JuliaTestItems.toml`s of a package, without those of the packages nested in it.
///
/// @param files by path
/// @param problems the files that could not be read
public record ItemSources(SortedMap<String, SourceFile> files, List<Problem> problems) {
    private static final int MAX_FILE_MIB = 16;
    private static final Set<String> SKIPPED_FOLDERS = Set.of(".git", ".svn", ".hg", "node_modules");
    private static final Set<String> PROJECT_FILES = Set.of("Project.toml", "JuliaProject.toml");

    /// The files as they are on disk. Linked folders are not entered.
    public static ItemSources inFolder(Path root) {
        var found = new HashMap<String, TreeFile.Content>();
        Function<Path, String> pathOf = file -> root.relativize(file).toString().replace(File.separatorChar, '/');
        var visitor = new SimpleFileVisitor<Path>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                return isSkipped(pathOf.apply(folder) + "/") ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (attributes.isRegularFile() || Files.isRegularFile(file)) {
                    found.put(pathOf.apply(file), () -> Files.newInputStream(file));
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException cause) {
                return FileVisitResult.CONTINUE;
            }
        };
        try {
            Files.walkFileTree(root, visitor);
        } catch (IOException e) {
            throw TextFiles.unreadable(root, e);
        }
        return read(found);
    }

    /// The files of a revision.
    public static ItemSources inTree(FileTree tree, PackagePaths paths) {
        String prefix = paths.of("");
        var found = new HashMap<String, TreeFile.Content>();
        tree.files().forEach((path, file) -> {
            if (path.startsWith(prefix)
                    && file.kind() != TreeFile.Kind.LINK
                    && !isSkipped(path.substring(prefix.length()))) {
                found.put(path.substring(prefix.length()), file.content());
            }
        });
        return read(found);
    }

    private static boolean isSkipped(String path) {
        return path.startsWith("perf/results/")
                || Stream.of(path.split("/", -1)).anyMatch(SKIPPED_FOLDERS::contains);
    }

    private static ItemSources read(Map<String, TreeFile.Content> found) {
        List<String> nested = nestedPackages(found);
        var files = new TreeMap<String, SourceFile>(CanonicalJson.BY_CODE_POINT);
        var problems = new ArrayList<Problem>();
        found.forEach((path, content) -> {
            boolean wanted = path.toLowerCase(Locale.ROOT).endsWith(".jl") || ScopeFile.isOne(path);
            if (wanted && nested.stream().noneMatch(path::startsWith)) {
                try {
                    files.put(path, readFile(path, content));
                } catch (IOException e) {
                    problems.add(Problem.warning(path, 0, "It is not searched: " + e.getMessage()));
                }
            }
        });
        return new ItemSources(files, problems);
    }

    /// The project in `test` holds this package's tests, even if it has a name of its own.
    private static List<String> nestedPackages(Map<String, TreeFile.Content> found) {
        var folders = new ArrayList<String>();
        found.forEach((path, content) -> {
            String folder = path.substring(0, path.lastIndexOf('/') + 1);
            boolean isProject = PROJECT_FILES.contains(path.substring(folder.length()));
            if (isProject && !folder.isEmpty() && !folder.equals("test/") && declaresPackage(path, content)) {
                folders.add(folder);
            }
        });
        return folders;
    }

    private static boolean declaresPackage(String path, TreeFile.Content project) {
        try {
            JsonNode table = Toml.parse(readFile(path, project).text(), path);
            return table.has("name") && table.has("uuid");
        } catch (IOException | UserError _) {
            return false;
        }
    }

    private static SourceFile readFile(String path, TreeFile.Content content) throws IOException {
        try (InputStream in = content.open()) {
            byte[] bytes = in.readNBytes((MAX_FILE_MIB << 20) + 1);
            if (bytes.length > MAX_FILE_MIB << 20) {
                throw new IOException("it is over the limit of " + MAX_FILE_MIB + " MiB.");
            }
            return SourceFile.of(path, bytes);
        } catch (CharacterCodingException e) {
            throw new IOException("it is not UTF-8 text. Save it as UTF-8.", e);
        }
    }

    /// The digest of each file.
    public ObjectNode fingerprints() {
        ObjectNode fingerprints = Json.object();
        files.forEach((path, file) -> fingerprints.put(path, file.sha256()));
        return fingerprints;
    }

    /// Changes when any of the files does.
    public String digest() {
        return CanonicalJson.digest(fingerprints());
    }

    /// The path of a file that only one of the two has, or that they have with other content.
    public String firstDifferenceFrom(ItemSources other) {
        return Stream.concat(files.keySet().stream(), other.files.keySet().stream())
                .filter(path -> !Objects.equals(files.get(path), other.files.get(path)))
                .findFirst()
                .orElseThrow();
    }

    /// Whether a declaration is still as it was found.
    public boolean holds(Block block) {
        return block.source().equals(files.get(block.source().path()));
    }
}
