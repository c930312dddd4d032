package perfchecker.core.source;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import perfchecker.core.Sha256;

/// The files of one revision, frozen, by their `/`-separated path from the top of the repository.
public record FileTree(SortedMap<String, TreeFile> files) {

    public FileTree filter(Predicate<String> keepPath) {
        var kept = new TreeMap<>(files);
        kept.keySet().removeIf(keepPath.negate());
        return new FileTree(kept);
    }

    /// These files with those of `top` laid over them.
    public FileTree overlaidWith(FileTree top) {
        var merged = new TreeMap<>(files);
        merged.putAll(top.files);
        return new FileTree(merged);
    }

    /// Names the content: equal trees have equal keys.
    public String contentKey() {
        var listing = new StringBuilder();
        files.forEach((path, file) -> listing.append(path + "\0" + file.kind() + "\0" + file.id() + "\0"));
        return Sha256.of(listing.toString());
    }

    public Optional<String> readText(String path) {
        TreeFile file = files.get(path);
        if (file == null) {
            return Optional.empty();
        }
        try (InputStream in = file.content().open()) {
            return Optional.of(new String(in.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
