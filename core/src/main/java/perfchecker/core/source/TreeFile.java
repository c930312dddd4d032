package perfchecker.core.source;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import perfchecker.core.Sha256;

/// A file of a [FileTree]. Equal ids mean equal content.
///
/// @param content the bytes, or the target of a link; readable while the repository is open
public record TreeFile(String id, Kind kind, Content content) {
    public static TreeFile of(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        return new TreeFile(Sha256.of(text), Kind.REGULAR, () -> new ByteArrayInputStream(bytes));
    }

    public enum Kind {
        REGULAR,
        EXECUTABLE,
        LINK
    }

    public interface Content {
        InputStream open() throws IOException;
    }
}
