package perfchecker.git;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.Repository;
import org.jspecify.annotations.Nullable;
import perfchecker.core.UserError;
import perfchecker.core.proposal.Visible;
import perfchecker.core.source.TreeFile;
import perfchecker.core.usecase.Proposals;

/// The files that belong in a snapshot: the tracked ones, even if ignored, and the others that are not ignored.
/// JGit's own walk is several times slower than `git add`.
final class FileListing {
    final Map<String, Found> files = new HashMap<>();

    /// The ignored files of the folders that were entered.
    final List<String> ignored = new ArrayList<>();

    /// Checkouts inside this one, which are not entered.
    final List<String> nested = new ArrayList<>();

    private final Set<String> tracked;
    private final Set<String> trackedFolders;
    private final Predicate<String> isResult;

    record Found(Path location, TreeFile.Kind kind, long size) {}

    /// @param isResult accepts the paths that count as ignored because we write them
    FileListing(Repository git, Path top, Set<String> tracked, Predicate<String> isResult) throws IOException {
        this.tracked = tracked;
        this.trackedFolders = TreePaths.foldersAbove(tracked);
        this.isResult = isResult;
        list(top, "", IgnoreRules.outside(git).entering(top, ""));
    }

    /// @param rules null inside an ignored folder, where no rule can bring a file back
    private void list(Path directory, String folder, @Nullable IgnoreRules rules) throws IOException {
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(directory)) {
            for (Path entry : entries) {
                String name = String.valueOf(entry.getFileName());
                if (!name.equals(Constants.DOT_GIT) && !name.equals(Proposals.STAGING_FOLDER)) {
                    visit(entry, folder + name, rules);
                }
            }
        }
    }

    private void visit(Path entry, String path, @Nullable IgnoreRules rules) throws IOException {
        BasicFileAttributes attributes;
        try {
            attributes = Permissions.attributes(entry);
        } catch (NoSuchFileException _) {
            // An editor's passing file.
            return;
        }
        if (attributes.isDirectory()) {
            visitFolder(entry, path, rules);
        } else if (tracked.contains(path) || (rules != null && !rules.ignores(path, false) && !isResult.test(path))) {
            requireExactName(path);
            Permissions.kindOf(attributes)
                    .ifPresent(kind -> files.put(path, new Found(entry, kind, attributes.size())));
        } else {
            ignored.add(path);
        }
    }

    private void visitFolder(Path entry, String path, @Nullable IgnoreRules rules) throws IOException {
        String folder = path + "/";
        IgnoreRules inside = rules == null || rules.ignores(path, true) || isResult.test(folder)
                ? null
                : rules.entering(entry, folder);
        if (trackedFolders.contains(folder)) {
            list(entry, folder, inside);
        } else if (inside != null && Checkouts.isTop(entry)) {
            nested.add(folder);
        } else if (inside != null) {
            list(entry, folder, inside);
        }
    }

    private static void requireExactName(String path) {
        if (path.indexOf('\uFFFD') >= 0) {
            throw new UserError("The name of " + Visible.line(path)
                    + " is not UTF-8, so it cannot be saved exactly. Rename or ignore the file.");
        }
    }
}
