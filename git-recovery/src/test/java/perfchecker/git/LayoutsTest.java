package perfchecker.git;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.eclipse.jgit.internal.storage.file.FileRepository;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.TreeFormatter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import perfchecker.core.UserError;
import perfchecker.core.source.Commit;
import perfchecker.core.source.FileTree;
import perfchecker.core.source.Repository;

class LayoutsTest {
    @TempDir
    Path folder;

    @Test
    void namesWhyAFolderCannotBeOpened() {
        RealGit.init(folder.resolve("bare"), "--bare");
        RealGit.init(folder.resolve("sha256"), "--object-format=sha256").commit("First");
        new RealGit(folder.resolve("moved")).write(".git", "gitdir: ../nowhere\n");
        RealGit.init(folder.resolve("config")).write(".git/config", "[core");
        Map.of(
                        "", "git init",
                        "absent", "is not a folder",
                        "bare", "bare Git repository",
                        "sha256", "SHA-256",
                        "moved", "git worktree repair",
                        "config", "config")
                .forEach((name, cause) -> assertThatThrownBy(() -> GitRepository.open(folder.resolve(name)))
                        .isInstanceOf(UserError.class)
                        .hasMessageContaining(cause));
    }

    @Test
    void aLinkedWorktreeHasItsOwnHeadAndIndex() {
        RealGit main = RealGit.init(folder.resolve("main"));
        main.write("a", "main").commit("First");
        main.run("worktree", "add", "-q", "-b", "topic", "../linked");
        var linked = new RealGit(folder.resolve("linked"));
        String topic = linked.write("a", "topic").commit("Topic");
        try (Repository repository = linked.open()) {
            assertThat(repository.currentBranch()).contains("topic");
            assertThat(repository.resolve("HEAD").hash()).isEqualTo(topic);
            assertThat(repository.status()).isEmpty();
            assertThat(repository.files(repository.resolve("main")).readText("a"))
                    .contains("main");
        }
    }

    @Test
    void readsAReftableButNotFromALinkedWorktree() throws IOException {
        RealGit main = RealGit.init(folder.resolve("main"));
        String first = main.commit("First");
        main.run("worktree", "add", "-q", "-b", "topic", "../linked");
        // Git before 2.45 cannot make a reftable.
        try (var convertible = (FileRepository) Checkouts.open(main.top())) {
            convertible.convertRefStorage("reftable", false, false);
        }
        try (Repository repository = main.open()) {
            assertThat(repository.resolve("topic").hash()).isEqualTo(first);
        }
        assertThatThrownBy(() -> GitRepository.open(folder.resolve("linked"))).hasMessageContaining("reftable");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "update-index --index-version 4",
                "update-index --split-index",
                "sparse-checkout set --cone src",
                "sparse-checkout set --cone --sparse-index src"
            })
    void readsEveryKindOfIndex(String command) throws IOException {
        RealGit git = RealGit.init(folder);
        git.write("src/a", "a").write("src/b", "b").write("docs/deep/c", "c").commit("First");
        git.run("config", "splitIndex.maxPercentChange", "100");
        git.run(command.split(" "));
        git.write("src/b", "staged").run("add", "src/b");
        git.write("src/a", "edited");
        Map<Path, String> before = git.fingerprint();
        try (Repository repository = git.open()) {
            FileTree snapshot = repository.snapshotWorkTree(_ -> false);
            assertThat(snapshot.files().keySet().stream().flatMap(path -> snapshot.readText(path).stream()))
                    .containsExactly("c", "edited", "staged");
            assertThat(repository.status()).containsExactly(" M src/a", "M  src/b");
        }
        assertThat(git.fingerprint()).isEqualTo(before);
    }

    @Test
    void namesADamagedIndex() {
        RealGit git = RealGit.init(folder).write(".git/index", "not an index, though long enough for one");
        try (Repository repository = git.open()) {
            assertThatThrownBy(repository::status).isInstanceOf(UserError.class).hasMessageContaining(".git/index");
        }
    }

    @Test
    void saysWhatAPartialCloneMustFetch() {
        RealGit origin = RealGit.init(folder.resolve("origin"));
        origin.write("a", "old").commit("First");
        origin.write("a", "new").commit("Second");
        origin.run("config", "uploadpack.allowFilter", "true");
        RealGit clone = origin.cloneTo(folder.resolve("clone"), "--filter=blob:none");
        try (Repository repository = clone.open()) {
            FileTree old = repository.files(repository.resolve("HEAD~"));
            assertThatThrownBy(() -> old.readText("a")).hasMessageContaining("git fetch --refetch --no-filter");
            clone.run("fetch", "--refetch", "--no-filter");
            assertThat(old.readText("a")).contains("old");
        }
    }

    @Test
    void refusesACommitWhosePathLeavesTheCheckout() throws IOException {
        RealGit git = RealGit.init(folder);
        git.write("a", "1").commit("First");
        var tree = new TreeFormatter();
        tree.append("..", FileMode.TREE, ObjectId.fromString(git.run("rev-parse", "HEAD^{tree}")));
        Files.write(folder.resolve("tree"), tree.toByteArray());
        String treeId = git.run("hash-object", "-w", "--literally", "-t", "tree", "tree");
        try (Repository repository = git.open()) {
            Commit malformed = repository.resolve(git.run("commit-tree", treeId, "-m", "Malformed"));
            assertThatThrownBy(() -> repository.files(malformed)).hasMessageContaining("../a");
        }
    }
}
