package perfchecker.git;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.jgit.api.errors.InvalidRefNameException;
import org.eclipse.jgit.dircache.DirCache;
import org.eclipse.jgit.dircache.DirCacheBuilder;
import org.eclipse.jgit.dircache.DirCacheEntry;
import org.eclipse.jgit.lib.CommitBuilder;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.PersonIdent;
import org.eclipse.jgit.lib.RefUpdate;
import org.eclipse.jgit.lib.Repository;
import perfchecker.core.UserError;

/// Writes the history of an example package on the branch `main`. It uses none of the user's identity, ignore
/// rules, filters, hooks or keys, so the same steps give the same hashes everywhere.
public final class NewRepository implements AutoCloseable {
    private static final String AUTHOR = "PerfChecker Workbench";
    private static final String ADDRESS = "workbench@example.invalid";

    private final Path folder;
    private final Repository git;

    private NewRepository(Path folder, Repository git) {
        this.folder = folder;
        this.git = git;
    }

    /// Makes `folder`, which may hold files but no repository, a repository.
    public static NewRepository init(Path folder) {
        if (Checkouts.isTop(folder)) {
            throw new UserError(folder + " is a Git repository already.");
        }
        try {
            Repository git = JGitEnvironment.repositoryBuilder()
                    .setWorkTree(folder.toFile())
                    .setInitialBranch("main")
                    .build();
            git.create();
            return new NewRepository(folder, git);
        } catch (IOException | InvalidRefNameException e) {
            throw cannotWrite(folder, e);
        }
    }

    /// Commits every file in the folder as a plain file, ignored or not, and returns the hash.
    public String commitAll(String message, Instant time) {
        try (ObjectInserter inserter = git.newObjectInserter()) {
            var author = new PersonIdent(AUTHOR, ADDRESS, time, ZoneOffset.UTC);
            var commit = new CommitBuilder();
            commit.setTreeId(stageAll(inserter));
            commit.setParentIds(Stream.ofNullable(git.resolve(Constants.HEAD)).toList());
            commit.setAuthor(author);
            commit.setCommitter(author);
            commit.setMessage(message.strip() + "\n");
            ObjectId id = inserter.insert(commit);
            inserter.flush();
            point(Constants.HEAD, id);
            return id.name();
        } catch (IOException e) {
            throw cannotWrite(folder, e);
        }
    }

    /// Tags the last commit.
    public void tag(String name) {
        try {
            point(Constants.R_TAGS + name, Objects.requireNonNull(git.resolve(Constants.HEAD), "No commit to tag"));
        } catch (IOException e) {
            throw cannotWrite(folder, e);
        }
    }

    @Override
    public void close() {
        git.close();
    }

    private ObjectId stageAll(ObjectInserter inserter) throws IOException {
        DirCache index = git.lockDirCache();
        try {
            DirCacheBuilder entries = index.builder();
            for (Path file : files()) {
                byte[] content = Files.readAllBytes(file);
                var entry = new DirCacheEntry(folder.relativize(file).toString().replace(File.separatorChar, '/'));
                entry.setFileMode(FileMode.REGULAR_FILE);
                entry.setObjectId(inserter.insert(Constants.OBJ_BLOB, content));
                entries.add(entry);
            }
            entries.commit();
            return index.writeTree(inserter);
        } finally {
            index.unlock();
        }
    }

    private List<Path> files() throws IOException {
        Path gitFolder = folder.resolve(Constants.DOT_GIT);
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(path -> !path.startsWith(gitFolder) && Files.isRegularFile(path))
                    .toList();
        }
    }

    private void point(String ref, ObjectId commit) throws IOException {
        RefUpdate update = git.updateRef(ref);
        update.setNewObjectId(commit);
        // A reflog line would name the user and look up the host's name.
        update.disableRefLog();
        RefUpdate.Result result = update.update();
        if (result != RefUpdate.Result.NEW && result != RefUpdate.Result.FAST_FORWARD) {
            throw new IOException("Cannot move " + ref + ": " + result);
        }
    }

    private static UserError cannotWrite(Path folder, Exception cause) {
        return new UserError("Cannot write the Git repository at " + folder + ": " + cause.getMessage(), cause);
    }
}
