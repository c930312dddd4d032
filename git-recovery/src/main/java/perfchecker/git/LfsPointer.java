package perfchecker.git;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jgit.lib.ObjectLoader;
import org.eclipse.jgit.lib.Repository;

/// The small text that Git LFS commits in place of a file.
record LfsPointer(String sha256, long size) {
    private static final int MOST_BYTES = 1024;
    private static final Pattern FORMAT = Pattern.compile(
            "version https://git-lfs\\.github\\.com/spec/v1\noid sha256:([0-9a-f]{64})\nsize (\\d{1,18})\n");

    static Optional<LfsPointer> in(ObjectLoader blob) throws IOException {
        if (blob.getSize() > MOST_BYTES) {
            return Optional.empty();
        }
        Matcher pointer = FORMAT.matcher(new String(blob.getCachedBytes(MOST_BYTES), StandardCharsets.ISO_8859_1));
        return pointer.matches()
                ? Optional.of(new LfsPointer(pointer.group(1), Long.parseLong(pointer.group(2))))
                : Optional.empty();
    }

    /// Where the content is, once it has been fetched.
    Path fileIn(Repository git) {
        String storage = Objects.requireNonNullElse(git.getConfig().getString("lfs", null, "storage"), "lfs");
        Path objects = git.getCommonDirectory().toPath().resolve(storage).resolve("objects");
        return objects.resolve(sha256.substring(0, 2), sha256.substring(2, 4), sha256);
    }
}
