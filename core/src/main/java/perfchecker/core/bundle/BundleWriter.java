package perfchecker.core.bundle;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;
import perfchecker.core.AtomicFiles;
import perfchecker.core.FileProblems;
import perfchecker.core.Folders;
import perfchecker.core.Sha256;
import perfchecker.core.UserError;
import perfchecker.core.json.CanonicalJson;
import tools.jackson.databind.JsonNode;

/// Writes bundle folders whole or not at all: each is filled beside its destination, then renamed.
public final class BundleWriter {
    private static final String PAYLOAD_FOLDER = "artifacts";

    private BundleWriter() {}

    private interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /// Writes a bundle with its integrity file. An existing destination is an error.
    public static void write(Bundle bundle, Path destination) {
        Content observations = out -> {
            for (Series series : bundle.observations()) {
                ObservationWriter.write(series, out);
            }
        };
        write(bundle, observations, null, destination);
    }

    /// The same for content of another program's making. What could not be read back never gets the final name.
    public static void writeVerified(Bundle bundle, Path destination) {
        Path trial = AtomicFiles.temporarySibling(destination);
        write(bundle, trial);
        try {
            try {
                new BundleReader(trial).verify();
                Files.move(trial, destination, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Folders.delete(trial);
            }
        } catch (IOException e) {
            throw FileProblems.error("Cannot write the bundle " + destination, e);
        }
    }

    /// Writes a canonical copy with new digests, and with its payloads. A damaged source is refused.
    public static void migrate(Path source, Path destination) {
        var reader = new BundleReader(source);
        Content observations = out ->
                reader.forEachObservation((_, record) -> lines(List.of(record)).writeTo(out));
        write(reader.read(), observations, source.resolve(PAYLOAD_FOLDER), destination);
    }

    private static void write(Bundle bundle, Content observations, @Nullable Path payloads, Path destination) {
        if (Files.exists(destination)) {
            throw new UserError(destination + " already exists, and a bundle is never overwritten.");
        }
        Path temporary = AtomicFiles.temporarySibling(destination);
        try {
            Files.createDirectories(temporary.resolve(PAYLOAD_FOLDER));
            try {
                fill(temporary, bundle, observations);
                if (payloads != null) {
                    copyInto(temporary.resolve(PAYLOAD_FOLDER), payloads);
                }
                Files.move(temporary, destination, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Folders.delete(temporary);
            }
        } catch (IOException e) {
            throw FileProblems.error("Cannot write the bundle " + destination, e);
        }
    }

    /// Removes the files that [#write] makes. It fails, rather than lose them, where the folder holds others.
    public static void delete(Path folder) throws IOException {
        Files.deleteIfExists(folder.resolve(PAYLOAD_FOLDER));
        for (String name : Bundle.DOCUMENTS) {
            Files.deleteIfExists(folder.resolve(name));
        }
        Files.deleteIfExists(folder.resolve(Integrity.FILE));
        Files.deleteIfExists(folder);
    }

    private static void copyInto(Path destination, Path folder) throws IOException {
        for (Path child : Folders.children(folder)) {
            copyInto(
                    Files.copy(child, destination.resolve(folder.relativize(child)), LinkOption.NOFOLLOW_LINKS), child);
        }
    }

    private static void fill(Path folder, Bundle bundle, Content observations) throws IOException {
        List<Integrity.Entry> entries = List.of(
                writeFile(folder, Bundle.MANIFEST, lines(List.of(bundle.manifest()))),
                writeFile(folder, Bundle.DEFINITIONS, lines(List.of(bundle.definitions()))),
                writeFile(folder, Bundle.OBSERVATIONS, observations),
                writeFile(folder, Bundle.DIAGNOSTICS, lines(bundle.diagnostics())),
                writeFile(folder, Bundle.ARTIFACTS, lines(List.of(bundle.artifacts()))));
        writeFile(folder, Integrity.FILE, lines(List.of(Integrity.document(entries))));
    }

    private static Content lines(List<JsonNode> values) {
        return out -> {
            for (JsonNode value : values) {
                out.write((CanonicalJson.write(value) + "\n").getBytes(StandardCharsets.UTF_8));
            }
        };
    }

    private static Integrity.Entry writeFile(Path folder, String name, Content content) throws IOException {
        Path file = folder.resolve(name);
        MessageDigest digest = Sha256.newDigest();
        try (var out = new BufferedOutputStream(new DigestOutputStream(Files.newOutputStream(file), digest), 1 << 16)) {
            content.writeTo(out);
        }
        return new Integrity.Entry(name, Files.size(file), HexFormat.of().formatHex(digest.digest()));
    }
}
