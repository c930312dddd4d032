package perfchecker.git;

import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import perfchecker.core.source.TreeFile;

/// What Git keeps of a file: its raw bytes, by their id, and its kind.
record FileState(ObjectId blob, TreeFile.Kind kind) {
    boolean isLink() {
        return kind == TreeFile.Kind.LINK;
    }

    FileMode mode() {
        return switch (kind) {
            case REGULAR -> FileMode.REGULAR_FILE;
            case EXECUTABLE -> FileMode.EXECUTABLE_FILE;
            case LINK -> FileMode.SYMLINK;
        };
    }
}
