package perfchecker.core.revision;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/// Where a package's parts are in its repository. Paths start at the repository's top and use `/`.
///
/// @param top the user's checkout
/// @param root the package's folder in it
public record PackagePaths(Path top, Path root) {
    /// The package's folder; empty when it is the top.
    public String folder() {
        return fromTop(root);
    }

    public String of(String inPackage) {
        return folder().isEmpty() ? inPackage : folder() + "/" + inPackage;
    }

    /// A path as the package's maintainer would write it.
    public String inPackage(String path) {
        return slashed(root.relativize(top.resolve(path)));
    }

    String fromTop(Path file) {
        return slashed(top.relativize(file));
    }

    Predicate<String> under(String... folders) {
        List<String> prefixes =
                Arrays.stream(folders).map(name -> of(name) + "/").toList();
        return path -> prefixes.stream().anyMatch(path::startsWith);
    }

    private static String slashed(Path path) {
        return path.toString().replace(File.separatorChar, '/');
    }
}
