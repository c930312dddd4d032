package perfchecker.core.bundle;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import perfchecker.core.Sha256;
import perfchecker.core.TextFiles;
import perfchecker.core.UserError;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;

/// Reads a bundle folder. Each document is checked against `integrity.json`, where there is one, as it is read.
public final class BundleReader {
    private final Path folder;
    private final Integrity integrity;

    /// The result of a check that found no damage. A legacy bundle has no digests, so it is not `verified`.
    public record Verification(boolean verified) {
        public JsonNode toJson() {
            List<String> files = verified ? Bundle.DOCUMENTS.stream().sorted().toList() : List.of();
            return Json.object()
                    .put("schema_version", Integrity.SCHEMA)
                    .put("status", verified ? "verified" : "legacy_unverified")
                    .put("verified", verified)
                    .set("files", Json.strings(files));
        }
    }

    private interface LinesReader<T> {
        List<T> read(JsonLines lines) throws IOException;
    }

    public BundleReader(Path folder) {
        if (!isBundle(folder)) {
            throw new UserError(
                    Files.isDirectory(folder)
                            ? folder + " is not a bundle: it holds no " + Bundle.MANIFEST + "."
                            : "There is no folder " + folder + ".");
        }
        this.folder = folder;
        this.integrity = Integrity.read(folder);
    }

    public static boolean isBundle(Path folder) {
        return Files.isRegularFile(folder.resolve(Bundle.MANIFEST));
    }

    public Bundle read() {
        return new Bundle(
                manifest(),
                arrayDocument(Bundle.DEFINITIONS),
                lines(Bundle.OBSERVATIONS, lines -> new ObservationReader(lines).readAll()),
                lines(Bundle.DIAGNOSTICS, BundleReader::records),
                arrayDocument(Bundle.ARTIFACTS));
    }

    public JsonNode manifest() {
        JsonNode manifest = document(Bundle.MANIFEST);
        if (!manifest.path("schema_version").stringValue("").equals(Bundle.SCHEMA)) {
            throw new UserError("%s is not a %s manifest: its schema_version is %s."
                    .formatted(
                            folder.resolve(Bundle.MANIFEST),
                            Bundle.SCHEMA,
                            CanonicalJson.write(manifest.path("schema_version"))));
        }
        return manifest;
    }

    /// Takes a record and its place, from 0.
    interface RecordSink {
        void accept(int index, JsonNode record) throws IOException;
    }

    /// Passes on each observation as it stands in the file.
    void forEachObservation(RecordSink sink) {
        lines(Bundle.OBSERVATIONS, lines -> {
            for (int index = 0; lines.hasLine(); index++) {
                sink.accept(index, lines.parseLine(Json::currentValue));
            }
            return List.of();
        });
    }

    public boolean isLegacy() {
        return integrity.isLegacy();
    }

    /// Reads the whole bundle, and fails at the first document that is changed or malformed.
    public Verification verify() {
        read();
        return new Verification(!integrity.isLegacy());
    }

    private JsonNode document(String name) {
        Path file = folder.resolve(name);
        byte[] bytes = Json.readBytes(file);
        integrity.check(file, HexFormat.of().formatHex(Sha256.newDigest().digest(bytes)));
        return Json.parse(bytes, file.toString());
    }

    private JsonNode arrayDocument(String name) {
        JsonNode array = document(name);
        if (!array.isArray()) {
            throw new UserError(folder.resolve(name) + " must hold a JSON array.");
        }
        return array;
    }

    private <T> List<T> lines(String name, LinesReader<T> reader) {
        Path file = folder.resolve(name);
        if (integrity.isLegacy() && !Files.exists(file)) {
            return List.of();
        }
        try (InputStream in = Files.newInputStream(file)) {
            var lines = new JsonLines(file, in);
            List<T> result = reader.read(lines);
            integrity.check(file, lines.sha256());
            return result;
        } catch (IOException e) {
            throw TextFiles.unreadable(file, e);
        }
    }

    private static List<JsonNode> records(JsonLines lines) throws IOException {
        var records = new ArrayList<JsonNode>();
        while (lines.hasLine()) {
            records.add(lines.parseLine(Json::currentValue));
        }
        return records;
    }
}
