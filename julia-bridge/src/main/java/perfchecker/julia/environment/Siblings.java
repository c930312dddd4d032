package perfchecker.julia.environment;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perfchecker.core.Folders;
import perfchecker.julia.environment.Dependency.Origin;

/// The packages in a revision's files, nearest to the top first. The search happens on first use.
final class Siblings {
    private static final int DEEPEST = 4;
    private static final Set<String> FIXTURE_FOLDERS = Set.of("test", "docs", "examples");

    private final Path export;
    private @Nullable List<Dependency> found;

    Siblings(Path export) {
        this.export = export;
    }

    /// Packages that belong to the project itself.
    Stream<Dependency> proper(String uuid) {
        return withUuid(uuid).filter(sibling -> !isFixture(sibling));
    }

    /// Packages among tests and examples. They may be mere copies, so they count only when nothing else does.
    Stream<Dependency> fixtures(String uuid) {
        return withUuid(uuid).filter(this::isFixture);
    }

    Optional<String> uuidOf(String name) {
        return all().stream()
                .filter(sibling -> sibling.name().equals(name))
                .map(Dependency::uuid)
                .findFirst();
    }

    private Stream<Dependency> withUuid(String uuid) {
        return all().stream().filter(sibling -> sibling.uuid().equals(uuid));
    }

    private boolean isFixture(Dependency sibling) {
        if (sibling.origin() instanceof Origin.Folder origin) {
            for (Path part : export.relativize(origin.folder())) {
                if (FIXTURE_FOLDERS.contains(part.toString())) {
                    return true;
                }
            }
        }
        return false;
    }

    private List<Dependency> all() {
        if (found == null) {
            found = search();
        }
        return found;
    }

    private List<Dependency> search() {
        var packages = new ArrayList<Dependency>();
        List<Path> level = List.of(export);
        for (int depth = 0; !level.isEmpty(); depth++) {
            for (Path folder : level) {
                Project.ifReadable(folder).ifPresent(project -> {
                    String uuid = project.declared().uuid();
                    if (uuid != null && project.declared().name() != null) {
                        packages.add(Dependency.of(project, uuid, new Origin.Folder(folder, true)));
                    }
                });
            }
            level = depth < DEEPEST
                    ? level.stream().flatMap(Siblings::visibleFolders).toList()
                    : List.of();
        }
        return packages;
    }

    private static Stream<Path> visibleFolders(Path parent) {
        try {
            return Folders.children(parent).stream()
                    .filter(child -> !String.valueOf(child.getFileName()).startsWith(".") && Folders.isFolder(child))
                    .sorted();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
