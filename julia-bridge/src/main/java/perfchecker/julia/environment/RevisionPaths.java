package perfchecker.julia.environment;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import perfchecker.julia.environment.Dependency.Origin;

/// Reads the paths in projects and Manifests for one revision: what lies in the repository is taken from the
/// export, and what lies outside is found from the checkout.
final class RevisionPaths {
    private final Path checkout;
    private final Path export;

    RevisionPaths(Path checkout, Path export) {
        this.checkout = real(checkout);
        this.export = export.toAbsolutePath().normalize();
    }

    Path checkout() {
        return checkout;
    }

    Path export() {
        return export;
    }

    /// A path as the user knows it.
    String describe(Path path) {
        Path top = path.startsWith(export) ? export : checkout;
        return path.startsWith(top)
                ? top.relativize(path).toString().replace(File.separatorChar, '/')
                : path.toString();
    }

    /// The package at `path`, as written in a file of the folder `base`, if it has this UUID.
    Optional<Dependency> packageAt(Path base, String path, String uuid) {
        Path written;
        try {
            written = inCheckout(base).resolve(path).normalize();
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
        Path actual = real(written);
        return exported(written, uuid).or(() -> exported(actual, uuid)).or(() -> {
            // A tracked folder that this revision lacks must not come from the work tree instead.
            boolean foreign = !actual.startsWith(checkout) || isUntracked(actual);
            return foreign ? read(actual.startsWith(checkout) ? actual : written, uuid, false) : Optional.empty();
        });
    }

    Path inCheckout(Path path) {
        return path.startsWith(export) ? checkout.resolve(export.relativize(path)) : path;
    }

    private Optional<Dependency> exported(Path inCheckout, String uuid) {
        if (!inCheckout.startsWith(checkout)) {
            return Optional.empty();
        }
        Path folder = export.resolve(checkout.relativize(inCheckout));
        return real(folder).startsWith(real(export)) ? read(folder, uuid, true) : Optional.empty();
    }

    private Optional<Dependency> read(Path folder, String uuid, boolean inExport) {
        return Project.in(folder, this::describe)
                .filter(project -> uuid.equals(project.declared().uuid()))
                .map(project -> Dependency.of(project, uuid, new Origin.Folder(folder, inExport)));
    }

    /// A clone of its own, as `dev --local` makes, or a folder that a `.gitignore` lists by name.
    private boolean isUntracked(Path folder) {
        for (Path part = folder; !part.equals(checkout); part = part.resolveSibling("")) {
            if (Files.isDirectory(part.resolve(".git")) || isIgnoredByName(part)) {
                return true;
            }
        }
        return false;
    }

    private boolean isIgnoredByName(Path folder) {
        for (Path above = folder.getParent(); above != null && above.startsWith(checkout); above = above.getParent()) {
            Path rules = above.resolve(".gitignore");
            String relative = above.relativize(folder).toString().replace(File.separatorChar, '/');
            List<String> spellings = List.of(relative, "/" + relative, String.valueOf(folder.getFileName()));
            if (Files.isRegularFile(rules)
                    && TomlTable.readText(rules, describe(rules))
                            .lines()
                            .anyMatch(rule -> spellings.contains(rule.strip().replaceFirst("/\\**$", "")))) {
                return true;
            }
        }
        return false;
    }

    /// Also for a path whose last parts do not exist, as with a folder that only an older revision has.
    private static Path real(Path path) {
        Path absolute = path.toAbsolutePath().normalize();
        try {
            return absolute.toRealPath();
        } catch (IOException e) {
            Path parent = absolute.getParent();
            return parent == null ? absolute : real(parent).resolve(parent.relativize(absolute));
        }
    }
}
