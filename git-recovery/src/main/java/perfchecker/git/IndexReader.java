package perfchecker.git;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import org.eclipse.jgit.dircache.DirCache;
import org.eclipse.jgit.errors.CorruptObjectException;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.util.FileUtils;
import perfchecker.core.UserError;

/// Reads the index. JGit cannot read a split or sparse one, so `git` rewrites a private copy of those.
final class IndexReader {
    private IndexReader() {}

    static DirCache read(Repository git) throws IOException {
        try {
            return git.readDirCache();
        } catch (CorruptObjectException | IllegalArgumentException _) {
            return readExpandedCopy(git);
        }
    }

    private static DirCache readExpandedCopy(Repository git) throws IOException {
        Path folder = Files.createTempDirectory("perfchecker-index-");
        try {
            // The copy keeps its time stamp, by which Git knows whose stat data not to trust.
            Path copy = Files.copy(
                    git.getIndexFile().toPath(), folder.resolve("index"), StandardCopyOption.COPY_ATTRIBUTES);
            expand(git, copy, folder);
            return DirCache.read(copy.toFile(), git.getFS());
        } finally {
            FileUtils.delete(folder.toFile(), FileUtils.RECURSIVE);
        }
    }

    private static void expand(Repository git, Path copy, Path scratch) throws IOException {
        var command = new ProcessBuilder("git");
        for (String setting : List.of(
                "core.splitIndex=false", "index.sparse=false", "core.fsmonitor=false", "core.hooksPath=" + scratch)) {
            command.command().addAll(List.of("-c", setting));
        }
        command.command().addAll(List.of("update-index", "--no-split-index", "--force-write-index"));
        command.directory(git.getWorkTree()).redirectErrorStream(true);
        command.environment().put("GIT_INDEX_FILE", copy.toString());
        command.environment()
                .put("GIT_OBJECT_DIRECTORY", borrowObjects(git, scratch).toString());
        command.environment().put("GIT_NO_LAZY_FETCH", "1");
        command.environment().put("GIT_DIR", git.getDirectory().getPath());
        command.environment().put("GIT_WORK_TREE", git.getWorkTree().getPath());
        Process process = start(command, git);
        try (var output = process.getInputStream()) {
            String complaint = new String(output.readAllBytes(), StandardCharsets.UTF_8).strip();
            if (process.waitFor() != 0) {
                throw new UserError("Git cannot read " + git.getIndexFile() + ": " + complaint);
            }
        } catch (InterruptedException _) {
            process.destroy();
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("Interrupted while Git expanded the index");
        }
    }

    /// Expanding a sparse index writes trees. They go to a store that only borrows from the repository's.
    private static Path borrowObjects(Repository git, Path scratch) throws IOException {
        Path info = Files.createDirectories(scratch.resolve("objects/info"));
        Files.writeString(
                info.resolve("alternates"), git.getCommonDirectory().toPath().resolve("objects") + "\n");
        return scratch.resolve("objects");
    }

    private static Process start(ProcessBuilder command, Repository git) {
        try {
            return command.start();
        } catch (IOException e) {
            throw new UserError(
                    git.getIndexFile() + " is split, sparse or damaged. Reading it needs `git` on the PATH.", e);
        }
    }
}
