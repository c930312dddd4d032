package perfchecker.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.Repository;
import perfchecker.core.proposal.Visible;

/// What keeps a set of files from being copied, edited and written back byte for byte.
final class Refusals {
    private Refusals() {}

    /// The bytes of a file, or the target of a link.
    interface Contents {
        byte[] of(String path) throws IOException;
    }

    /// A sentence for each kind of obstacle.
    static List<String> of(Repository git, Collection<String> paths, Predicate<String> isLink, Contents contents)
            throws IOException {
        var targets = new HashMap<String, String>();
        var attributeFiles = new TreeMap<String, byte[]>();
        for (String path : paths) {
            if (isLink.test(path)) {
                targets.put(path, new String(contents.of(path), UTF_8));
            } else if (TreePaths.nameOf(path).equals(Constants.DOT_GIT_ATTRIBUTES)) {
                attributeFiles.put(TreePaths.folderOf(path), contents.of(path));
            }
        }
        return Stream.concat(
                        naming("Links lead out of the repository's files", SymbolicLinks.escaping(targets)),
                        naming(
                                "Git attributes make the stored bytes differ from those on disk",
                                new AttributeRules(git, attributeFiles).rewritten(paths)))
                .toList();
    }

    /// No sentence for no paths.
    static Stream<String> naming(String problem, Collection<String> paths) {
        return paths.isEmpty() ? Stream.empty() : Stream.of(problem + ": " + Visible.names(paths) + ".");
    }
}
