package perfchecker.git;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.file.Path;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.core.UserError;
import perfchecker.core.source.Commit;
import perfchecker.core.source.Ref;
import perfchecker.core.source.Repository;

class HistoryTest {
    @TempDir
    Path folder;

    @Test
    void readsBranchesAndTagsNewestFirst() {
        RealGit git = RealGit.init(folder);
        String first = git.write("a", "1").commit("Première\n\nbody");
        git.run("tag", "-a", "v1.0.0", "-m", "release");
        git.run("tag", "blob", "HEAD:a");
        git.run("checkout", "-q", "-b", "feature/fast-é");
        String second = git.write("a", "2").commit("Second");
        git.run("pack-refs", "--all");
        try (Repository repository = git.open()) {
            assertThat(repository.refs())
                    .extracting(Ref::kind, Ref::name, ref -> ref.commit().hash())
                    .containsExactly(
                            tuple(Ref.Kind.BRANCH, "feature/fast-é", second),
                            tuple(Ref.Kind.BRANCH, "main", first),
                            tuple(Ref.Kind.TAG, "v1.0.0", first));
            assertThat(repository.currentBranch()).contains("feature/fast-é");
            assertThat(repository.resolve("v1.0.0").subject()).isEqualTo("Première");
            assertThat(repository.firstParents(repository.head().orElseThrow()))
                    .extracting(Commit::hash)
                    .containsExactly(second, first);
            git.run("checkout", "-q", "--detach", "main");
            assertThat(repository.currentBranch()).isEmpty();
            assertThat(repository.head().map(Commit::hash)).contains(first);
        }
    }

    @Test
    void findsADefaultBranchOfAnyName() {
        RealGit origin = RealGit.init(folder.resolve("origin"), "-b", "stable");
        origin.commit("First");
        RealGit clone = origin.cloneTo(folder.resolve("clone"));
        clone.run("checkout", "-q", "-b", "main");
        origin.run("checkout", "-q", "-b", "faster");
        origin.commit("Second");
        try (Repository local = origin.open();
                Repository cloned = clone.open()) {
            assertThat(local.defaultBranch().map(Ref::name)).contains("stable");
            assertThat(cloned.defaultBranch().map(Ref::name)).contains("origin/stable");
        }
    }

    @Test
    void walksMergesAsGitDoes() {
        RealGit git = RealGit.init(folder);
        String root = git.write("a", "1\n").commit("Root");
        String fork = git.write("a", "2\n").commit("Fork");
        git.run("checkout", "-q", "-b", "side");
        String side = git.write("b", "side\n").commit("Side");
        git.run("checkout", "-q", "main");
        String ahead = git.write("a", "3\n").commit("Ahead");
        git.run("merge", "-q", "--no-ff", "side", "-m", "Merge");
        try (Repository repository = git.open()) {
            Commit merge = repository.resolve("HEAD");
            assertThat(merge.parents()).containsExactly(ahead, side);
            assertThat(repository.mergeBase(repository.resolve(side), repository.resolve(ahead)))
                    .contains(repository.resolve(fork));
            assertThat(repository.range(repository.resolve(root), merge))
                    .extracting(Commit::hash)
                    .startsWith(fork)
                    .endsWith(merge.hash())
                    .containsExactlyInAnyOrder(fork, side, ahead, merge.hash());
            assertThat(repository.range(merge, merge)).isEmpty();
            assertThat(repository.diff(merge).strip()).isEqualTo(git.run("diff", "HEAD^", "HEAD"));
            assertThat(repository.diff(repository.resolve(root))).contains("+++ b/a", "+1");
        }
    }

    @Test
    void saysWhatAShallowCloneMustFetch() {
        RealGit origin = RealGit.init(folder.resolve("origin"));
        String old = origin.commit("Old");
        origin.run("branch", "old");
        origin.commit("Middle");
        origin.commit("New");
        RealGit clone = origin.cloneTo(folder.resolve("clone"), "--depth=1", "--no-single-branch");
        try (Repository repository = clone.open()) {
            Commit head = repository.resolve("HEAD");
            assertThat(repository.isShallow()).isTrue();
            assertThat(repository.firstParents(head)).containsExactly(head);
            assertThat(repository.mergeBase(head, repository.resolve(old))).isEmpty();
            List<ThrowingCallable> needHistory = List.of(
                    () -> repository.resolve("HEAD~1"),
                    () -> repository.resolve("v1.0"),
                    () -> repository.resolve(origin.run("rev-parse", "HEAD~1")),
                    () -> repository.diff(head),
                    () -> repository.range(repository.resolve(old), head));
            needHistory.forEach(call -> assertThatThrownBy(call)
                    .isInstanceOf(UserError.class)
                    .hasMessageContaining("git fetch --unshallow"));
        }
    }

    @Test
    void worksBeforeTheFirstCommit() {
        RealGit git = RealGit.init(folder).write("a", "1");
        try (Repository repository = git.open()) {
            assertThat(repository.head()).isEmpty();
            assertThat(repository.currentBranch()).contains("main");
            assertThat(repository.defaultBranch()).isEmpty();
            assertThat(repository.status()).containsExactly("?? a");
            assertThat(repository.snapshotWorkTree(_ -> false).readText("a")).contains("1");
            assertThatThrownBy(() -> repository.resolve("HEAD")).hasMessageContaining("no commits yet");
        }
    }
}
