package perfchecker.core;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;

/// Writes files beside their destination and renames them, so that a reader never sees half of one.
public final class AtomicFiles {
    private AtomicFiles() {}

    /// A name beside `destination` to fill before renaming.
    public static Path temporarySibling(Path destination) {
        return destination.resolveSibling(destination.getFileName() + ".tmp-" + UUID.randomUUID());
    }

    /// A path without what [#temporarySibling] added to it.
    static String finalName(String path) {
        return path.replaceAll("\\.tmp-[0-9a-f-]{36}", "");
    }

    /// Fills a file.
    public interface Content<Sink> {
        void writeTo(Sink out) throws IOException;
    }

    public static void writeString(Path destination, String text) {
        write(destination, out -> out.write(text));
    }

    public static void write(Path destination, Content<Writer> content) {
        writeBytes(destination, bytes -> {
            try (var out = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8))) {
                content.writeTo(out);
            }
        });
    }

    public static void writeBytes(Path destination, Content<OutputStream> content) {
        Path temporary = temporarySibling(destination);
        try {
            Files.createDirectories(destination.toAbsolutePath().getParent());
            try {
                try (OutputStream out = Files.newOutputStream(temporary)) {
                    content.writeTo(out);
                }
                Files.move(temporary, destination, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(temporary);
            }
        } catch (IOException e) {
            throw FileProblems.error("Cannot write " + destination, e);
        }
    }
}
