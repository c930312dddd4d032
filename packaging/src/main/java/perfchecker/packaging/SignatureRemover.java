package perfchecker.packaging;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;

/// Takes the signatures off a build's copies of the libraries. The JVM keeps a signed jar, such as JGit's, out of
/// the start-up cache, and hashes it at every start without asking who signed it.
final class SignatureRemover {
    private SignatureRemover() {}

    static void unsignAll(Path folder) throws IOException {
        for (Path jar : filesIn(folder)) {
            try (FileSystem archive = FileSystems.newFileSystem(jar)) {
                unsign(archive);
            }
        }
    }

    private static void unsign(FileSystem archive) throws IOException {
        List<Path> signatures = filesIn(archive.getPath("META-INF")).stream()
                .filter(file -> file.toString().matches(".*\\.(SF|RSA|DSA|EC)"))
                .toList();
        if (signatures.isEmpty()) {
            return;
        }
        for (Path signature : signatures) {
            Files.delete(signature);
        }
        Path manifestFile = archive.getPath(JarFile.MANIFEST_NAME);
        var manifest = new Manifest(new ByteArrayInputStream(Files.readAllBytes(manifestFile)));
        manifest.getEntries().clear();
        try (OutputStream out = Files.newOutputStream(manifestFile)) {
            manifest.write(out);
        }
    }

    private static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
        }
    }
}
