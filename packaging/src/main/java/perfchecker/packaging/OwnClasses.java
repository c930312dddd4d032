package perfchecker.packaging;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/// Loads this product's classes without running them, so that a start-up cache holds them.
final class OwnClasses {
    private OwnClasses() {}

    static void load(Predicate<String> wanted) throws IOException, ClassNotFoundException {
        Path folder = Path.of(System.getProperty("java.class.path"))
                .toAbsolutePath()
                .resolve("..")
                .normalize();
        try (DirectoryStream<Path> jars = Files.newDirectoryStream(folder, "*.jar")) {
            for (Path jar : jars) {
                for (String name : ownNamesIn(jar)) {
                    if (wanted.test(name)) {
                        Class.forName(name, false, OwnClasses.class.getClassLoader());
                    }
                }
            }
        }
    }

    private static List<String> ownNamesIn(Path jar) throws IOException {
        try (var archive = new JarFile(jar.toFile())) {
            return archive.stream()
                    .map(JarEntry::getName)
                    .filter(entry -> entry.startsWith("perfchecker/") && entry.endsWith(".class"))
                    .map(entry -> entry.substring(0, entry.lastIndexOf('.')).replace('/', '.'))
                    .toList();
        }
    }
}
