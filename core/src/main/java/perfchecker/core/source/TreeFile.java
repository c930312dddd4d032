package perfchecker.core.source;

import java.io.IOException;
import java.io.InputStream;

/// A file of a [FileTree]. Equal ids mean equal content.
///
/// @param content the bytes, or the target of a link; readable while the repository is open
public record TreeFile(String id, Kind kind, Content content) {
    public enum Kind {
        REGULAR,
        EXECUTABLE,
        LINK
    }

    public interface Content {
        InputStream open() throws IOException;
    }
}
