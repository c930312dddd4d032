package perfchecker.git;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectLoader;
import org.eclipse.jgit.lib.Repository;
import perfchecker.core.UserError;
import perfchecker.core.source.TreeFile;

/// Files whose content the repository already holds, read only when they are opened.
final class StoredFiles {
    private StoredFiles() {}

    /// @param path only for messages
    static TreeFile of(Repository git, ObjectId blob, FileMode mode, String path) {
        return new TreeFile(
                blob.name(),
                kindOf(mode),
                () -> GitErrors.reading(git.getDirectory().toPath(), () -> open(git, blob, path)));
    }

    static TreeFile.Kind kindOf(FileMode mode) {
        if (FileMode.SYMLINK.equals(mode.getBits())) {
            return TreeFile.Kind.LINK;
        }
        return FileMode.EXECUTABLE_FILE.equals(mode.getBits()) ? TreeFile.Kind.EXECUTABLE : TreeFile.Kind.REGULAR;
    }

    private static InputStream open(Repository git, ObjectId blob, String path) throws IOException {
        ObjectLoader content = git.open(blob, Constants.OBJ_BLOB);
        Optional<LfsPointer> pointer = LfsPointer.in(content);
        if (pointer.isEmpty()) {
            return content.openStream();
        }
        Path large = pointer.get().fileIn(git);
        if (!Files.isRegularFile(large) || Files.size(large) != pointer.get().size()) {
            throw new UserError(path + " is kept in Git LFS, and this clone lacks its content at that revision."
                    + " Run `git lfs fetch --all`.");
        }
        return Files.newInputStream(large);
    }
}
