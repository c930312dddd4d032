package perfchecker.git;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.jgit.dircache.DirCache;
import org.eclipse.jgit.dircache.DirCacheBuilder;
import org.eclipse.jgit.dircache.DirCacheEntry;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.ObjectLoader;
import org.eclipse.jgit.lib.ObjectReader;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.lib.StoredConfig;
import org.eclipse.jgit.revwalk.RevCommit;
import perfchecker.core.Folders;

/// A repository of its own for an agent: one commit, no remote, no hooks, and no path back to the user's.
///
/// @param home exists only while the checkout in it is whole, since half of one would read as deletions
record AgentCheckout(Path home) {
    /// Ignored files that Julia needs in order to load the same dependencies.
    private static final Pattern ENVIRONMENT_FILE =
            Pattern.compile("(Julia)?(Manifest(-v[\\d.]+)?|LocalPreferences)\\.toml");

    private static final String CHECKOUT = "checkout";

    /// Holds a second copy of each such file, to tell whether the agent changed the first.
    private static final String LENT = "lent";

    static AgentCheckout of(Path parent, String id) {
        return new AgentCheckout(parent.resolve("perfchecker-implementation-" + id.replace('/', '-')));
    }

    Path top() {
        return home.resolve(CHECKOUT);
    }

    boolean exists() {
        return Files.isDirectory(home);
    }

    /// HEAD is the checkpoint, and the proposal so far lies on it as uncommitted edits.
    ///
    /// @param user the files on the user's disk
    void create(Repository source, CheckpointRefs.Pair pair, Disk user, List<String> ignored) throws IOException {
        delete();
        Path draft = Files.createDirectories(scratch());
        Permissions.set(draft, Permissions.OWNER_ONLY);
        Path top = draft.resolve(CHECKOUT);
        Map<String, FileState> files = Trees.read(source, pair.proposal().getTree());
        try (Repository copy = JGitEnvironment.repositoryBuilder()
                        .setWorkTree(top.toFile())
                        .build();
                ObjectReader objects = source.newObjectReader()) {
            copy.create();
            configure(copy, source);
            copyCommit(
                    objects,
                    pair.checkpoint(),
                    Trees.read(source, pair.checkpoint().getTree()),
                    copy);
            for (Map.Entry<String, FileState> file : files.entrySet()) {
                Disk.create(withFolders(top.resolve(file.getKey())), file.getValue(), null, objects, false);
            }
        }
        Files.createDirectories(top.resolve(pair.folder()));
        Files.createDirectories(draft.resolve(LENT));
        for (String path : ignored) {
            Path original = user.top().resolve(path);
            if (ENVIRONMENT_FILE.matcher(TreePaths.nameOf(path)).matches()
                    && Files.isRegularFile(original)
                    && !files.containsKey(path)) {
                Files.copy(original, withFolders(top.resolve(path)));
                Files.copy(original, withFolders(draft.resolve(LENT).resolve(path)));
            }
        }
        Files.move(draft, home, StandardCopyOption.ATOMIC_MOVE);
    }

    /// The index, unless the agent removed the repository.
    Staged staged() throws IOException {
        if (!Files.isRegularFile(top().resolve(".git/index"))) {
            return Staged.empty();
        }
        try (Repository copy = Checkouts.open(top())) {
            return Staged.read(copy);
        }
    }

    /// The ignored files that the agent was given.
    List<String> lent() throws IOException {
        Path folder = home.resolve(LENT);
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(Files::isRegularFile)
                    .map(file -> folder.relativize(file).toString().replace(File.separatorChar, '/'))
                    .sorted()
                    .toList();
        }
    }

    boolean changedLent(String path) {
        return !Objects.equals(Disk.stateOf(home.resolve(LENT).resolve(path)), new Disk(top(), true).state(path));
    }

    void delete() throws IOException {
        Folders.delete(scratch());
        if (exists()) {
            Folders.delete(Files.move(home, scratch(), StandardCopyOption.ATOMIC_MOVE));
        }
    }

    private Path scratch() {
        return home.resolveSibling(home.getFileName() + ".partial");
    }

    private static Path withFolders(Path file) throws IOException {
        Files.createDirectories(requireNonNull(file.getParent()));
        return file;
    }

    /// With these, the agent's own `git` leaves line ends alone and ignores what the user's does.
    private static void configure(Repository copy, Repository source) throws IOException {
        Path folder = copy.getDirectory().toPath();
        StoredConfig config = copy.getConfig();
        config.setString("core", null, "hooksPath", ".git/no-hooks");
        config.setBoolean("core", null, "fsmonitor", false);
        config.save();
        Files.writeString(withFolders(folder.resolve("info/attributes")), "* -text\n");
        Files.write(folder.resolve("info/exclude"), RuleFiles.local(source, "exclude"));
    }

    private static void copyCommit(ObjectReader from, RevCommit commit, Map<String, FileState> files, Repository copy)
            throws IOException {
        try (ObjectInserter inserter = Trees.inserter(copy)) {
            for (FileState file : files.values()) {
                ObjectLoader content = from.open(file.blob());
                try (InputStream in = content.openStream()) {
                    inserter.insert(Constants.OBJ_BLOB, content.getSize(), in);
                }
            }
            Trees.write(inserter, files);
            inserter.insert(Constants.OBJ_COMMIT, commit.getRawBuffer());
            inserter.flush();
        }
        Path folder = copy.getDirectory().toPath();
        Files.writeString(folder.resolve(Constants.SHALLOW), commit.name() + "\n");
        Files.writeString(folder.resolve(Constants.HEAD), commit.name() + "\n");
        DirCache index = copy.lockDirCache();
        try (ObjectReader objects = copy.newObjectReader()) {
            DirCacheBuilder builder = index.builder();
            builder.addTree(new byte[0], DirCacheEntry.STAGE_0, objects, commit.getTree());
            builder.commit();
        } finally {
            index.unlock();
        }
    }
}
