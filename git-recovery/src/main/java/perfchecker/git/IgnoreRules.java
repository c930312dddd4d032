package perfchecker.git;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import org.eclipse.jgit.ignore.IgnoreNode;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.Repository;
import org.jspecify.annotations.Nullable;

/// The ignore rules that hold in one folder: its own, then those from further out.
record IgnoreRules(
        String folder, IgnoreNode rules, @Nullable IgnoreRules outer) {
    /// The rules that no file of the work tree states.
    static IgnoreRules outside(Repository git) throws IOException {
        var global = new IgnoreRules("", parse(RuleFiles.global(git, "excludesFile", "ignore")), null);
        return new IgnoreRules("", parse(RuleFiles.local(git, "exclude")), global);
    }

    IgnoreRules entering(Path directory, String path) throws IOException {
        Path file = directory.resolve(Constants.DOT_GIT_IGNORE);
        return Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                ? new IgnoreRules(path, parse(Files.readAllBytes(file)), this)
                : this;
    }

    boolean ignores(String path, boolean isFolder) {
        Boolean ignored = rules.checkIgnored(path.substring(folder.length()), isFolder);
        return ignored != null ? ignored : (outer != null && outer.ignores(path, isFolder));
    }

    private static IgnoreNode parse(byte[] text) throws IOException {
        var rules = new IgnoreNode();
        rules.parse(RuleFiles.open(text));
        return rules;
    }
}
