package perfchecker.git;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.core.source.FileTree;
import perfchecker.core.source.Repository;
import perfchecker.core.source.TreeFile;

class SnapshotTest {
    @TempDir
    Path folder;

    private RealGit git;

    @BeforeEach
    void makeRepository() {
        git = RealGit.init(folder.resolve("my 'repo' $é"));
    }

    @Test
    void aCleanCheckoutEqualsItsCommit() throws IOException {
        String odd = "lib/Pkg é/a \"b\" $c \\d 日本.jl";
        git.write(odd, "odd").write("run.sh", "echo").write("empty", "");
        assertThat(git.top().resolve("run.sh").toFile().setExecutable(true)).isTrue();
        Files.createSymbolicLink(git.top().resolve("link"), Path.of("lib"));
        Files.createSymbolicLink(git.top().resolve("dangling"), Path.of("../nowhere"));
        git.commit("First");
        try (Repository repository = GitRepository.open(git.top().resolve("link/Pkg é"))) {
            FileTree committed = repository.files(repository.resolve("HEAD"));
            assertThat(repository.workTree()).isEqualTo(git.top().toRealPath());
            assertThat(repository.snapshotWorkTree(_ -> false).contentKey()).isEqualTo(committed.contentKey());
            assertThat(committed.readText(odd)).contains("odd");
            assertThat(committed.readText("dangling")).contains("../nowhere");
            assertThat(committed.files().get("link").kind()).isEqualTo(TreeFile.Kind.LINK);
            assertThat(committed.files().get("run.sh").kind()).isEqualTo(TreeFile.Kind.EXECUTABLE);
        }
    }

    @Test
    void laterEditsDoNotLeakIn() throws IOException {
        git.write("clean", "clean").write("edited", "old").write("gone", "gone").commit("First");
        String large = "0123456789".repeat(100_000);
        git.write("edited", "new").write("small", "small").write("large", large);
        Files.delete(git.top().resolve("gone"));
        TreeFile spilled;
        try (Repository repository = git.open()) {
            FileTree snapshot = repository.snapshotWorkTree(_ -> false);
            spilled = snapshot.files().get("large");
            assertThat(spilled.id()).isEqualTo(git.run("hash-object", "large"));
            List.of("clean", "edited", "small", "large", "gone").forEach(path -> git.write(path, "later"));
            assertThat(snapshot.files()).containsOnlyKeys("clean", "edited", "small", "large");
            assertThat(Stream.of("clean", "edited", "small", "large").flatMap(path -> snapshot.readText(path).stream()))
                    .containsExactly("clean", "new", "small", large);
        }
        assertThatThrownBy(() -> spilled.content().open().close()).isInstanceOf(NoSuchFileException.class);
    }

    @Test
    void seesEditsThatStatDataHides() throws IOException {
        var longAgo = FileTime.fromMillis(1_000_000_000_000L);
        Path copied = git.write("copied", "aaa").write("assumed", "aaa").top().resolve("copied");
        Files.setLastModifiedTime(copied, longAgo);
        git.commit("First");
        git.run("update-index", "--assume-unchanged", "assumed");
        git.write("copied", "bbb").write("assumed", "bbb");
        Files.setLastModifiedTime(copied, longAgo);
        try (Repository repository = git.open()) {
            FileTree snapshot = repository.snapshotWorkTree(_ -> false);
            assertThat(snapshot.readText("copied")).contains("bbb");
            assertThat(snapshot.readText("assumed")).contains("bbb");
        }
    }

    @Test
    void takesOnlyTheIgnoredFilesThatAreWanted() {
        git.write(".gitignore", "Manifest.toml\nbuild/\ndeps/\nvendor/\n").write("vendor/tracked", "");
        git.run("add", "-f", "vendor/tracked");
        git.commit("First");
        List.of("pkg/Manifest.toml", "build/deep/x", "deps/keep", "deps/drop", "vendor/junk")
                .forEach(path -> git.write(path, ""));
        var asked = new ArrayList<String>();
        Set<String> wanted = Set.of("pkg/Manifest.toml", "deps/", "deps/keep");
        try (Repository repository = git.open()) {
            FileTree snapshot = repository.snapshotWorkTree(path -> asked.add(path) && wanted.contains(path));
            assertThat(snapshot.files())
                    .containsOnlyKeys(".gitignore", "vendor/tracked", "pkg/Manifest.toml", "deps/keep");
            assertThat(asked).contains("build/").doesNotContain("build/deep/");
        }
    }

    @Test
    void convertedLineEndsAreNoChange() {
        git.write("touched.jl", "a\nb\n")
                .write("edited.jl", "a\n")
                .write("committed-crlf.jl", "a\r\n")
                .commit("First");
        RealGit clone = git.cloneTo(folder.resolve("clone"), "-c", "core.autocrlf=true");
        clone.write("touched.jl", "a\r\nb\r\n").write("edited.jl", "c\r\n").write("committed-crlf.jl", "a\r\n");
        try (Repository repository = clone.open()) {
            FileTree snapshot = repository.snapshotWorkTree(_ -> false);
            FileTree committed = repository.files(repository.resolve("HEAD"));
            assertThat(snapshot.readText("edited.jl")).contains("c\n");
            assertThat(snapshot.filter(path -> !path.equals("edited.jl")).contentKey())
                    .isEqualTo(
                            committed.filter(path -> !path.equals("edited.jl")).contentKey());
            assertThat(repository.status()).containsExactly(" M edited.jl");
        }
    }

    @Test
    @Timeout(value = 20, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void passesOverPipes() throws IOException, InterruptedException {
        git.write("a", "1").commit("First");
        assertThat(new ProcessBuilder("mkfifo", git.top().resolve("pipe").toString())
                        .start()
                        .waitFor())
                .isZero();
        try (Repository repository = git.open()) {
            assertThat(repository.snapshotWorkTree(_ -> false).files()).containsOnlyKeys("a");
        }
    }

    @Test
    void readingWritesNothingAndRunsNoFilter() throws IOException {
        git.write("a", "1").commit("First");
        git.run("gc", "-q");
        git.run("config", "filter.spy.clean", "touch filter-ran; cat");
        git.write(".gitattributes", "* filter=spy\n").write("a", "2").write("b", "new");
        Map<Path, String> before = git.fingerprint();
        try (Repository repository = git.open()) {
            assertThat(repository.snapshotWorkTree(_ -> true).readText("a")).contains("2");
            assertThat(repository.files(repository.resolve("main")).readText("a"))
                    .contains("1");
            assertThat(repository.status()).hasSize(3);
            assertThat(repository.refs()).hasSize(1);
            assertThat(repository.diff(repository.resolve("main"))).contains("+1");
        }
        assertThat(git.fingerprint()).isEqualTo(before);
    }
}
