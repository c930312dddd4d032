package perfchecker.git;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.core.Folders;
import perfchecker.core.Sha256;
import perfchecker.core.UserError;
import perfchecker.core.proposal.ChangedFile;
import perfchecker.core.proposal.Checkpoint;
import perfchecker.core.usecase.Proposals;

/// Checkpoints, applying and restoring, with the `git` program as the witness.
class CheckpointsTest {
    private static final byte[] LATIN_1 = {'c', 'a', 'f', (byte) 0xE9, '\n'};

    @TempDir
    Path folder;

    private Review review;
    private RealGit git;

    @BeforeEach
    void start() {
        review = Review.start(folder);
        git = review.git();
    }

    @Test
    void aCheckpointHoldsWhatGitWouldAddAndLeavesHeadAndIndexAlone() throws IOException {
        git.write(".gitignore", "\uFEFF*.log\r\nManifest.toml\r\nbuild/\r\n!keep.log\r\n")
                .write("gone", "x")
                .commit("More");
        git.write("src/A.jl", "staged\n")
                .write("forced.log", "f")
                .write("build/forced", "f")
                .write("intended", "");
        git.run("add", "-f", "src/A.jl", "forced.log", "build/forced");
        git.run("add", "-N", "intended");
        git.write("src/A.jl", "dirty\n")
                .write("new ü.jl", "n")
                .write("keep.log", "k")
                .write("other.log", "o");
        git.write("build/junk", "j")
                .write("src/.gitignore", "/local\n")
                .write("src/local", "l")
                .write("local", "l");
        git.write(".git/info/exclude", "private\n").write("private", "p").write("Manifest.toml", "pinned");
        Files.delete(git.top().resolve("gone"));
        List<String> state = review.gitState();
        List<String> status = git.status();

        String id = review.propose(agent -> {
            assertThat(agent.status()).isEmpty();
            assertThat(agent.run("rev-list", "--count", "HEAD")).isEqualTo("1");
            assertThat(agent.run("remote")).isEmpty();
            agent.run("fsck", "--strict");
            assertThat(agent.top().resolve("Manifest.toml")).hasContent("pinned");
            assertThat(agent.top().resolve("private")).doesNotExist();
            assertThat(agent.top().resolve("src/A.jl")).hasContent("dirty");
            agent.write("forced.log", "edited")
                    .write("Manifest.toml", "resolved")
                    .write("run.log", "noise");
            agent.write("wanted.log", "w").run("add", "-f", "wanted.log", "Manifest.toml");
            agent.commit("The agent commits");
        });

        String checkpoint = "refs/perfchecker/checkpoints/" + id;
        assertThat(review.gitState()).isEqualTo(state);
        assertThat(git.status()).isEqualTo(status);
        assertThat(git.run("log", "-1", "--format=%P %an <%ae>", checkpoint))
                .isEqualTo(git.run("rev-parse", "HEAD") + " PerfChecker <perfchecker@localhost>");
        assertThat(git.run(
                        "diff",
                        "--name-status",
                        checkpoint,
                        "refs/perfchecker/active/"
                                + Sha256.of(git.top().toRealPath().toString())))
                .isEqualTo("M\tforced.log\nA\twanted.log");
        assertThat(review.<List<String>>ask(checkpoints -> checkpoints.collect(id)))
                .containsExactly("Manifest.toml");
        git.run("fsck", "--strict");
        review.assertRoundTrip(id);
        git.run("add", "-A");
        assertThat(git.run("rev-parse", checkpoint + "^{tree}")).isEqualTo(git.run("write-tree"));
    }

    @Test
    void bytesLineEndsModesLinksAndRenamesComeBackExactly() throws IOException {
        Path top = git.top();
        git.run("config", "core.autocrlf", "true");
        git.write(".gitattributes", "* text=auto\n")
                .write("dos.jl", "a\r\nb\r\n")
                .write("mixed.jl", "a\r\nb\n");
        git.write("old/name.jl", "line\n".repeat(30))
                .write("run.sh", "run")
                .write("tool.sh", "tool")
                .write("secret", "s");
        Files.write(top.resolve("latin.txt"), LATIN_1);
        Files.write(top.resolve("data.bin"), new byte[] {0, 1, 2, (byte) 0xFF});
        SymbolicLinks.create(top.resolve("link"), "src/");
        Review.chmod(top.resolve("tool.sh"), "rwxr-x---");
        Review.chmod(top.resolve("secret"), "r--------");
        Review.chmod(top.resolve("dos.jl"), "rw-------");
        Review.chmod(top.resolve("old"), "rwx------");
        Files.createDirectory(top.resolve("empty"));
        git.commit("Variety");

        String id = review.propose(agent -> {
            assertThat(agent.status()).isEmpty();
            agent.write("dos.jl", "a\r\nc\r\n").write("mixed.jl", "a\nb\n").write("empty/now", "\u001B[2J\u202E");
            agent.run("mv", "old/name.jl", "src/name.jl");
            agent.run("rm", "-q", "secret", "link");
            Files.write(agent.top().resolve("latin.txt"), LATIN_1, StandardOpenOption.APPEND);
            Files.write(agent.top().resolve("data.bin"), new byte[] {0, 9});
            Review.chmod(agent.top().resolve("run.sh"), "rwxr-xr-x");
            Review.chmod(agent.top().resolve("tool.sh"), "rw-r--r--");
        });

        Map<String, ChangedFile> changes =
                review.proposal(id).changes().stream().collect(Collectors.toMap(ChangedFile::path, change -> change));
        assertThat(changes.get("src/name.jl").title()).isEqualTo("old/name.jl → src/name.jl");
        assertThat(changes.get("dos.jl").diff()).contains("-b\n+c\n");
        assertThat(changes.get("dos.jl").counts()).isEqualTo("+1 −1");
        assertThat(changes.get("mixed.jl").diff()).contains("-a␍\n+a\n");
        assertThat(changes.get("empty/now").diff()).contains("+␛[2J<U+202E>");
        assertThat(changes.get("latin.txt").notes()).singleElement().asString().contains("lossy");
        assertThat(changes.get("data.bin").notes()).containsExactly("A binary file: 4 B before, 2 B after.");
        assertThat(changes.get("run.sh").notes()).containsExactly("It becomes executable.");
        review.assertRoundTrip(id);
        review.apply(id);
        assertThat(review.disk().get("dos.jl")).startsWith("rw-------");
        assertThat(top.resolve("old")).doesNotExist();
    }

    @Test
    void aPackageInASubFolderMayEditOnlyThat() throws IOException {
        git.write("lib/Pkg/src/Pkg.jl", "old").write("lib/Pkg2/x", "x").commit("Nest");
        Review nested = review.at(git, "lib/Pkg");
        nested.assertRoundTrip(nested.propose(agent -> agent.write("src/Pkg.jl", "new")));

        String id = nested.propose(agent -> agent.write("src/Pkg.jl", "new").write("../Pkg2/x", "y"));
        assertThat(nested.proposal(id).changes()).hasSize(2);
        assertRefused(() -> nested.apply(id), "outside the package's folder: lib/Pkg2/x.");
        assertRefused(() -> review.apply(id), "outside the package's folder");
    }

    @Test
    void splitAndSparseIndexesAndLinkedWorktreesWork() throws IOException {
        git.write("far/away", "a").commit("Far");
        git.run("update-index", "--split-index");
        git.write(".gitignore", "*.log").write("staged.log", "s").run("add", "-f", "staged.log");
        review.assertRoundTrip(review.propose(agent -> agent.write("staged.log", "split")));

        git.run("worktree", "add", "-q", "-b", "side", folder.resolve("linked").toString());
        Review linked = review.at(new RealGit(folder.resolve("linked")), "");
        String head = linked.git().write("side", "s").commit("Side");
        Map<String, String> main = review.disk();
        String id = linked.propose(agent -> agent.write("side", "linked"));
        assertThat(git.run("rev-parse", "refs/perfchecker/checkpoints/" + id + "^"))
                .isEqualTo(head);
        linked.assertRoundTrip(id);
        assertThat(review.disk()).isEqualTo(main);

        linked.git().run("sparse-checkout", "set", "--sparse-index", "src");
        String sparse = linked.propose(agent -> {
            assertThat(agent.top().resolve("far/away")).hasContent("a");
            agent.write("src/A.jl", "sparse");
        });
        linked.apply(sparse);
        assertThat(linked.git().status()).containsExactly(" M src/A.jl");
        linked.restore(sparse);
        assertThat(linked.git().status()).isEmpty();
    }

    @Test
    void driftIsNamedAndResultsAreNoDrift() throws IOException {
        git.write("perf/results/baseline.json", "1").commit("Results");
        String id = review.propose(agent -> agent.write("src/A.jl", "two\n").write("perf/results/own.json", "x"));
        git.write("perf/results/baseline.json", "2")
                .write("perf/results/run/x", "x")
                .write("reports/x", "x");
        git.write("README", "edited").write("notes", "n");
        assertRefused(() -> review.apply(id), "since the checkpoint: README (modified), notes (new).");
        assertRefused(() -> review.restore(id), "not applied");

        git.run("checkout", "README");
        Files.delete(git.top().resolve("notes"));
        review.apply(id);
        assertRefused(() -> review.apply(id), "applied already");
        assertRefused(() -> review.act(checkpoints -> checkpoints.checkOut(id)), "cannot be changed");
        Files.delete(git.top().resolve("README"));
        Review.chmod(git.top().resolve("src/A.jl"), "rwxr-xr-x");
        assertRefused(() -> review.restore(id), "README (deleted), src/A.jl (modified).");

        git.run("checkout", "README");
        Review.chmod(git.top().resolve("src/A.jl"), "rw-r--r--");
        git.write("notes", "n");
        review.restore(id);
        assertThat(git.status())
                .containsExactly(" M perf/results/baseline.json", "?? notes", "?? perf/results/run/", "?? reports/");
    }

    @Test
    void anIgnoredFileIsNeverOverwrittenOrRemoved() throws IOException {
        git.write(".gitignore", "*.env\n").write("data/a", "a").commit("Ignore");
        git.write("my.env", "mine").write("data/b.env", "mine too");
        String id = review.propose(agent -> {
            Folders.delete(agent.top().resolve("data"));
            agent.write(".gitignore", "").write("my.env", "the agent's").write("data", "now a file");
        });
        assertRefused(() -> review.apply(id), "data/b.env (in the way), my.env (in the way)");
        review.assertRoundTrip(
                review.propose(agent -> agent.write(".gitignore", "README\n").run("rm", "-rq", "data")));
    }

    @Test
    void aForcedRestoreSavesWhatItReplaces() throws IOException {
        Map<String, String> start = review.disk();
        String id = review.propose(agent -> agent.write("src/A.jl", "two\n").write("src/B.jl", "b"));
        review.apply(id);
        git.write("src/B.jl", "my work").write("README", "more work");
        Map<String, String> edited = review.disk();

        Checkpoint saved = review.ask(checkpoints -> checkpoints.forceRestore(id, Proposals.Scope.PATCHED_FILES));
        assertThat(git.status()).containsExactly(" M README");
        assertThat(git.run("show", saved.commit() + ":src/B.jl")).isEqualTo("my work");
        review.restore(saved.shortId());
        assertThat(review.disk()).isEqualTo(edited);

        Folders.delete(git.top().resolve("src"));
        review.act(checkpoints -> checkpoints.forceRestore(id, Proposals.Scope.ALL_FILES));
        assertThat(review.disk()).isEqualTo(start);
    }

    @Test
    void discardKeepsTheRefsAndEarlierTriesThroughGarbageCollection() throws IOException {
        String id = review.propose(agent -> agent.write("src/A.jl", "first try"));
        String first = review.proposal(id).commit();
        review.act(checkpoints -> checkpoints.removeCheckout(id));
        var again = new RealGit(review.ask(checkpoints -> checkpoints.checkOut(id)));
        assertThat(again.status()).containsExactly(" M src/A.jl");
        again.write("src/A.jl", "second try");
        review.act(checkpoints -> checkpoints.collect(id));
        review.apply(id);
        git.run("pack-refs", "--all");
        review.act(checkpoints -> checkpoints.discard(id));
        git.run("gc", "-q", "--prune=now");

        assertThat(review.checkouts()).isEmptyDirectory();
        assertThat(git.run("for-each-ref", "refs/perfchecker/active")).isEmpty();
        assertThat(git.run("show", first + ":src/A.jl")).isEqualTo("first try");
        assertThat(review.ask(Checkpoints::list))
                .extracting(Checkpoint::state, Checkpoint::current)
                .containsExactly(tuple(Checkpoint.State.APPLIED, false));
        review.restore(id);
        assertThat(git.status()).isEmpty();
    }

    @Test
    void refsThatGitAloneWroteInTheSameLayoutAreRestored() throws IOException {
        String checkpoint = git.run("commit-tree", "HEAD^{tree}", "-p", "HEAD", "-m", "Checkpoint");
        git.write("src/A.jl", "applied elsewhere").write("new/file", "n").run("add", "-A");
        String proposal = git.run("commit-tree", git.run("write-tree"), "-p", checkpoint, "-m", "Proposal");
        git.run("reset", "-q");
        git.run("update-ref", "refs/perfchecker/checkpoints/abc", checkpoint);
        git.run("update-ref", "refs/perfchecker/proposals/abc", proposal);
        git.run(
                "update-ref",
                "refs/perfchecker/active/" + Sha256.of(git.top().toRealPath().toString()),
                proposal);

        assertThat(review.proposal("abc").checkpoint().current()).isTrue();
        review.restore("abc");
        assertThat(git.status()).isEmpty();
    }

    @Test
    void aRepositoryThatCannotBeSavedExactlyIsRefusedByName() throws IOException {
        assertNoCheckpoint(review.at(RealGit.init(folder.resolve("unborn")).write("a", "a"), ""), "no commit yet");

        for (String attribute : List.of("filter=lfs", "filter=crypt", "working-tree-encoding=UTF-16", "ident")) {
            git.write("src/.gitattributes", "\uFEFF*.jl " + attribute + "\r\n");
            assertNoCheckpoint(review, "src/A.jl (" + attribute + ")");
        }
        git.write("src/.gitattributes", "*.jl large\n").write(".git/info/attributes", "[attr]large filter=lfs\n");
        assertNoCheckpoint(review, "src/A.jl (filter=lfs)");
        git.write("src/.gitattributes", "*.jl ident\nA.jl -ident\n*.absent filter=lfs\n");

        Path link = git.top().resolve("src/link");
        Files.createSymbolicLink(git.top().resolve("src/up"), Path.of(".."));
        for (String target : List.of(folder.toString(), "../../out", "up/..", "../.git/config")) {
            Files.createSymbolicLink(link, Path.of(target));
            assertNoCheckpoint(review, "lead out of the repository's files: src/link.");
            Files.delete(link);
        }

        RealGit.init(git.top().resolve("inner")).commit("Inner");
        assertNoCheckpoint(review, "nested repositories cannot be saved: inner/.");
        git.run("add", "inner");
        Folders.delete(git.top().resolve("inner"));
        assertNoCheckpoint(review, "Submodules");
        git.run("rm", "-q", "--cached", "inner");

        git.commit("Base");
        git.run("checkout", "-q", "-b", "other");
        git.write("README", "theirs").commit("Theirs");
        git.run("checkout", "-q", "main");
        git.write("README", "ours").commit("Ours");
        assertThat(git.attempt("merge", "other").exitCode()).isNotZero();
        assertNoCheckpoint(review, "unresolved conflicts: README.");
        git.run("merge", "--abort");
        assertThat(review.ask(Checkpoints::create)).isNotEmpty();
    }

    @Test
    void whatTheAgentAddsIsRefusedToo() throws IOException {
        String empty = review.propose(_ -> {});
        assertRefused(() -> review.apply(empty), "changes no file");
        String filtered = review.propose(agent -> agent.write(".gitattributes", "README filter=x"));
        assertRefused(() -> review.apply(filtered), "README (filter=x)");
        String linked =
                review.propose(agent -> Files.createSymbolicLink(agent.top().resolve("out"), folder));
        assertRefused(() -> review.apply(linked), "lead out of the repository's files: out.");
        assertRefused(() -> review.propose(agent -> RealGit.init(agent.top().resolve("dep"))), "nested repositories");
    }

    @Test
    void aPatchMayHold32Megabytes() throws IOException {
        int limit = 32_000_000;
        assertRefused(
                () -> review.propose(agent -> Files.write(agent.top().resolve("README"), new byte[limit + 1])),
                "limit of 32 MB for a patch: the files that it wrote hold 32,000,001 bytes. The largest is README.");
        review.assertRoundTrip(review.propose(agent -> Files.write(agent.top().resolve("big"), new byte[limit])));
    }

    private void assertNoCheckpoint(Review refused, String cause) throws IOException {
        String objects = refused.git().run("count-objects", "-v");
        assertRefused(() -> refused.act(Checkpoints::create), cause);
        assertThat(refused.git().run("count-objects", "-v")).isEqualTo(objects);
    }

    private void assertRefused(Runnable action, String cause) throws IOException {
        Map<String, String> before = review.disk();
        assertThatThrownBy(action::run).isInstanceOf(UserError.class).hasMessageContaining(cause);
        assertThat(review.disk()).isEqualTo(before);
    }
}
