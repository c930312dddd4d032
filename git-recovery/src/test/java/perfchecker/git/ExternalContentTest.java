package perfchecker.git;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.core.Sha256;
import perfchecker.core.UserError;
import perfchecker.core.source.FileTree;
import perfchecker.core.source.Repository;

/// Content that a commit only points to: submodules and LFS.
class ExternalContentTest {
    @TempDir
    Path folder;

    @Test
    void aSubmoduleComesAtTheRecordedCommit() {
        RealGit parent = parentWithSubmodule();
        var submodule = new RealGit(parent.top().resolve("deps/lib"));
        submodule.write("f", "two").commit("Two");
        parent.commit("Update");
        try (Repository repository = parent.open()) {
            assertThat(repository.files(repository.resolve("HEAD~")).readText("deps/lib/f"))
                    .contains("one");
            assertThat(repository.snapshotWorkTree(_ -> false).contentKey())
                    .isEqualTo(repository.files(repository.resolve("HEAD")).contentKey());
            assertThat(repository.status()).isEmpty();
            submodule.write("f", "uncommitted");
            assertThat(repository.snapshotWorkTree(_ -> false).readText("deps/lib/f"))
                    .contains("uncommitted");
            assertThat(repository.status()).containsExactly(" M deps/lib").isEqualTo(parent.status());
        }
    }

    @Test
    void aRemovedSubmoduleIsStillReadInOldCommits() {
        RealGit parent = parentWithSubmodule();
        parent.run("rm", "-q", "deps/lib");
        parent.commit("Remove");
        try (Repository repository = parent.open()) {
            assertThat(repository.files(repository.resolve("HEAD~")).readText("deps/lib/f"))
                    .contains("one");
        }
    }

    @Test
    void namesASubmoduleThatIsNotInitialised() {
        RealGit clone = parentWithSubmodule().cloneTo(folder.resolve("clone"));
        try (Repository repository = clone.open()) {
            FileTree snapshot = repository.snapshotWorkTree(_ -> false);
            assertThat(snapshot.contentKey())
                    .isEqualTo(repository.files(repository.resolve("HEAD")).contentKey());
            assertThat(repository.status()).isEmpty();
            assertThatThrownBy(() -> snapshot.readText("deps/lib"))
                    .isInstanceOf(UserError.class)
                    .hasMessageContainingAll("deps/lib", "git submodule update --init");
        }
    }

    @Test
    void anUntrackedCloneInsideIsTakenWithoutItsGitFolder() {
        RealGit git = RealGit.init(folder);
        RealGit.init(folder.resolve("Dev")).write("f", "nested").commit("First");
        try (Repository repository = git.open()) {
            assertThat(repository.snapshotWorkTree(_ -> false).files()).containsOnlyKeys("Dev/f");
            assertThat(repository.status()).containsExactly("?? Dev/").isEqualTo(git.status());
        }
    }

    @Test
    void lfsContentComesFromTheLocalStoreOrIsNamed() {
        RealGit git = RealGit.init(folder).write(".gitattributes", "*.bin filter=lfs -text\n");
        git.write("data.bin", pointerTo("never fetched")).commit("First");
        git.write("data.bin", pointerTo("fetched")).commit("Second");
        String digest = Sha256.of("fetched");
        git.write(
                ".git/lfs/objects/" + digest.substring(0, 2) + "/" + digest.substring(2, 4) + "/" + digest, "fetched");
        git.write("data.bin", "fetched");
        try (Repository repository = git.open()) {
            FileTree committed = repository.files(repository.resolve("HEAD"));
            assertThat(committed.readText("data.bin")).contains("fetched");
            assertThat(repository.snapshotWorkTree(_ -> false).contentKey()).isEqualTo(committed.contentKey());
            assertThatThrownBy(
                            () -> repository.files(repository.resolve("HEAD~")).readText("data.bin"))
                    .hasMessageContainingAll("data.bin", "git lfs fetch");
            git.write("data.bin", "changed");
            assertThat(repository.snapshotWorkTree(_ -> false).readText("data.bin"))
                    .contains("changed");
        }
    }

    private RealGit parentWithSubmodule() {
        RealGit library = RealGit.init(folder.resolve("library"));
        library.write("f", "one").commit("One");
        RealGit parent = RealGit.init(folder.resolve("parent")).write("deps/lib.txt", "sorts between lib and lib/");
        parent.run(
                "submodule", "add", "-q", "--name", "other-name", library.top().toString(), "deps/lib");
        parent.commit("Add");
        return parent;
    }

    private static String pointerTo(String content) {
        return "version https://git-lfs.github.com/spec/v1\noid sha256:" + Sha256.of(content) + "\nsize "
                + content.length() + "\n";
    }
}
