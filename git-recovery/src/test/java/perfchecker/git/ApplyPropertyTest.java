package perfchecker.git;

import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.core.Folders;

/// For random trees and edits, applying gives the agent's files, and restoring then gives back the user's.
class ApplyPropertyTest {
    private static final int SEEDS = Integer.getInteger("perfchecker.seeds", 25);

    /// Few names, so that files, links and folders often take each other's place.
    private static final List<String> NAMES = List.of("a", "a.b", "c d", "é");

    private static final List<String> PERMISSIONS =
            List.of("rw-r--r--", "rw-------", "rwxr-xr-x", "rwxrw----", "r--r--r--");

    @Test
    void applyThenRestoreIsTheIdentity(@TempDir Path folder) throws IOException {
        Review review = Review.start(folder);
        for (int seed = 0; seed < SEEDS; seed++) {
            var random = new Random(seed);
            scramble(review.root(), random);
            if (random.nextInt(3) == 0) {
                review.git().run("add", "-A");
                scramble(review.root(), random);
            }
            String round = "round " + seed;
            String id = review.propose(
                    agent -> scramble(agent.write("README", round).top(), random));
            assertThatCode(() -> review.assertRoundTrip(id)).as("seed " + seed).doesNotThrowAnyException();
        }
        review.git().run("fsck", "--strict");
    }

    private static void scramble(Path top, Random random) throws IOException {
        for (int edits = 1 + random.nextInt(12); edits > 0; edits--) {
            Path file = top;
            for (int depth = random.nextInt(3); depth >= 0; depth--) {
                if (!Folders.isFolder(file)) {
                    Folders.delete(file);
                    Review.chmod(Files.createDirectory(file), random.nextBoolean() ? "rwxr-xr-x" : "rwx------");
                }
                file = file.resolve(pick(NAMES, random));
            }
            edit(file, random);
            removeEmptyFolders(top);
        }
    }

    private static void edit(Path file, Random random) throws IOException {
        int choice = random.nextInt(6);
        if (choice == 0 && Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            Review.chmod(file, pick(PERMISSIONS, random));
            return;
        }
        Folders.delete(file);
        if (choice == 1) {
            SymbolicLinks.create(file, pick(NAMES, random) + (random.nextBoolean() ? "/" : ""));
        } else if (choice != 2) {
            byte[] content = new byte[random.nextInt(4) * random.nextInt(200)];
            random.nextBytes(content);
            Review.chmod(Files.write(file, content), pick(PERMISSIONS, random));
        }
    }

    /// An empty folder where the agent adds a file is rightly refused, which is not this property.
    private static void removeEmptyFolders(Path folder) throws IOException {
        for (Path child : Folders.children(folder)) {
            if (Folders.isFolder(child) && !child.endsWith(".git")) {
                removeEmptyFolders(child);
                if (Folders.children(child).isEmpty()) {
                    Files.delete(child);
                }
            }
        }
    }

    private static String pick(List<String> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
