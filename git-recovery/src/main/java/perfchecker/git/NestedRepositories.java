package perfchecker.git;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jgit.errors.ConfigInvalidException;
import org.eclipse.jgit.lib.BlobBasedConfig;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.treewalk.TreeWalk;

/// Submodules and other checkouts inside a checkout. They stay open, so that their files stay readable.
final class NestedRepositories implements AutoCloseable {
    private final Map<Path, Repository> opened = new HashMap<>();

    synchronized Repository checkoutAt(Path top) throws IOException {
        Repository repository = opened.get(top);
        if (repository == null) {
            repository = Checkouts.open(top);
            opened.put(top, repository);
        }
        return repository;
    }

    /// The repositories that may hold the commits of the submodule at `path`: the one checked out there, and
    /// the one that Git keeps under the name that `tree` gives it, which outlasts a move or a removal.
    List<Repository> submoduleCandidates(Repository parent, ObjectId tree, String path) throws IOException {
        var candidates = new ArrayList<Repository>();
        if (!parent.isBare()) {
            Path top = parent.getWorkTree().toPath().resolve(path);
            if (Checkouts.isTop(top)) {
                candidates.add(checkoutAt(top));
            }
        }
        Optional<String> name = submoduleName(parent, tree, path);
        if (name.isPresent()) {
            for (Path modules : moduleFolders(parent)) {
                Path gitFolder = modules.resolve(name.get()).normalize();
                if (gitFolder.startsWith(modules) && Files.isDirectory(gitFolder.resolve(Constants.OBJECTS))) {
                    candidates.add(storeAt(gitFolder));
                }
            }
        }
        return candidates;
    }

    @Override
    public synchronized void close() {
        opened.values().forEach(Repository::close);
        opened.clear();
    }

    private synchronized Repository storeAt(Path gitFolder) throws IOException {
        Repository repository = opened.get(gitFolder);
        if (repository == null) {
            repository = JGitEnvironment.repositoryBuilder()
                    .setGitDir(gitFolder.toFile())
                    .setBare()
                    .build();
            opened.put(gitFolder, repository);
        }
        return repository;
    }

    private static List<Path> moduleFolders(Repository parent) {
        return Stream.of(parent.getDirectory(), parent.getCommonDirectory())
                .map(folder -> folder.toPath().resolve(Constants.MODULES).normalize())
                .distinct()
                .toList();
    }

    private static Optional<String> submoduleName(Repository parent, ObjectId tree, String path) throws IOException {
        try (TreeWalk file = TreeWalk.forPath(parent, Constants.DOT_GIT_MODULES, tree)) {
            if (file == null) {
                return Optional.empty();
            }
            var modules = new BlobBasedConfig(null, parent, file.getObjectId(0));
            return modules.getSubsections("submodule").stream()
                    .filter(name -> path.equals(modules.getString("submodule", name, "path")))
                    .findFirst();
        } catch (ConfigInvalidException e) {
            throw new IOException(Constants.DOT_GIT_MODULES + " is malformed", e);
        }
    }
}
