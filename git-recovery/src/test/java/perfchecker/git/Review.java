package perfchecker.git;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowingConsumer;
import perfchecker.core.Sha256;
import perfchecker.core.proposal.Proposal;

/// A package in a real repository, and the steps of a review of it.
record Review(RealGit git, Path root, Path checkouts) {
    /// A repository with one commit.
    static Review start(Path folder) {
        RealGit git = RealGit.init(folder.resolve("repo é"))
                .write("src/A.jl", "one\n")
                .write("README", "read me\n");
        git.commit("Start");
        return new Review(git, git.top(), folder.resolve("checkouts"));
    }

    Review at(RealGit other, String folder) {
        return new Review(other, other.top().resolve(folder), checkouts);
    }

    <T> T ask(Function<Checkpoints, T> question) {
        try (Checkpoints checkpoints = Checkpoints.open(root, checkouts, List.of(root.resolve("reports")))) {
            return question.apply(checkpoints);
        }
    }

    void act(Consumer<Checkpoints> action) {
        var _ = ask(checkpoints -> {
            action.accept(checkpoints);
            return true;
        });
    }

    /// Saves a checkpoint, lets `agent` edit the package's folder in the checkout, and returns the id.
    String propose(ThrowingConsumer<RealGit> agent) {
        String id = ask(Checkpoints::create);
        agent.accept(new RealGit(ask(checkpoints -> checkpoints.checkOut(id))));
        act(checkpoints -> checkpoints.collect(id));
        return id;
    }

    Proposal proposal(String id) {
        return ask(checkpoints -> checkpoints.proposal(id, (_, _) -> List.of()));
    }

    void apply(String id) {
        act(checkpoints -> checkpoints.apply(id));
    }

    void restore(String id) {
        act(checkpoints -> checkpoints.restore(id));
    }

    /// Every file, link and folder outside `.git`, with its permissions and content.
    Map<String, String> disk() throws IOException {
        var found = new TreeMap<String, String>();
        try (Stream<Path> all = Files.walk(git.top())) {
            for (Path path : all.filter(path -> !path.startsWith(git.top().resolve(".git")))
                    .toList()) {
                found.put(git.top().relativize(path).toString(), describe(path));
            }
        }
        return found;
    }

    /// HEAD, the branches, and the bytes of the index.
    List<String> gitState() {
        return List.of(
                git.run("rev-parse", "HEAD", "--symbolic-full-name", "HEAD"),
                git.run("for-each-ref", "refs/heads", "refs/stash"),
                Sha256.of(git.top().resolve(git.run("rev-parse", "--git-path", "index"))));
    }

    /// Has `git` hash the raw files and compare them with a commit's tree.
    void assertDiskHas(String commit) throws IOException {
        var files = new ArrayList<>(List.of("hash-object", "--no-filters", "--"));
        var blobs = new StringJoiner("\n");
        for (String line : git.run("ls-tree", "-rz", commit).split("\0", 0)) {
            String[] fields = line.split("[ \t]", 4);
            Path file = git.top().resolve(fields[3]);
            if (fields[0].equals("120000")) {
                assertThat(Files.readSymbolicLink(file)).hasToString(git.run("cat-file", "blob", fields[2]));
            } else {
                assertThat(describe(file).charAt(2)).as(line).isEqualTo(fields[0].equals("100755") ? 'x' : '-');
                files.add(fields[3]);
                blobs.add(fields[2]);
            }
        }
        assertThat(git.run(files.toArray(String[]::new))).isEqualTo(blobs.toString());
    }

    /// Applies and restores with `git` as the witness of both.
    void assertRoundTrip(String id) throws IOException {
        Map<String, String> before = disk();
        List<String> state = gitState();
        apply(id);
        assertDiskHas("refs/perfchecker/proposals/" + id);
        assertThat(gitState()).isEqualTo(state);
        restore(id);
        assertThat(disk()).containsExactlyInAnyOrderEntriesOf(before);
        assertThat(gitState()).isEqualTo(state);
    }

    static void chmod(Path file, String permissions) throws IOException {
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(permissions));
    }

    private static String describe(Path path) throws IOException {
        if (Files.isSymbolicLink(path)) {
            return "-> " + Files.readSymbolicLink(path);
        }
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(path))
                + (Files.isDirectory(path) ? "" : " " + Sha256.of(path));
    }
}
