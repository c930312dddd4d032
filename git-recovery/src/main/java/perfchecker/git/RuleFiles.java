package perfchecker.git;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.util.SystemReader;

/// Reads the files in which Git's ignore and attribute rules stand.
final class RuleFiles {
    private RuleFiles() {}

    /// The user's own file for all repositories; empty if there is none.
    ///
    /// @param key the `core` setting that names it
    /// @param usualName its name in Git's configuration folder
    static byte[] global(Repository git, String key, String usualName) throws IOException {
        Path usual =
                SystemReader.getInstance().getXdgConfigDirectory(git.getFS()).resolve("git", usualName);
        return read(requireNonNull(git.getConfig().getPath("core", null, key, git.getFS(), git.getWorkTree(), usual)));
    }

    /// The file that only this clone has; empty if there is none.
    static byte[] local(Repository git, String name) throws IOException {
        return read(git.getCommonDirectory().toPath().resolve("info", name));
    }

    /// Git passes over a byte order mark; JGit would take it for part of the first pattern.
    static InputStream open(byte[] rules) {
        return new ByteArrayInputStream(
                new String(rules, UTF_8).replaceFirst("^\uFEFF", "").getBytes(UTF_8));
    }

    private static byte[] read(Path file) throws IOException {
        return Files.isRegularFile(file) ? Files.readAllBytes(file) : new byte[0];
    }
}
