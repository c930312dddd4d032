package perfchecker.app.usecase.notebook;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import perfchecker.core.AtomicFiles;
import perfchecker.core.FileProblems;
import perfchecker.core.Folders;
import perfchecker.core.TextFiles;
import perfchecker.core.UserError;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;

/// What one press of a notebook's Launch left: the command's two streams, its reports and its exit code.
record JobFolder(Path path) {
    private static final String END = "job.json";

    /// The newest completed one. Their names begin with the time.
    static Optional<JobFolder> latestIn(Path history) {
        try {
            return Folders.children(history).stream()
                    .sorted(Comparator.reverseOrder())
                    .map(JobFolder::new)
                    .filter(JobFolder::isCompleted)
                    .findFirst();
        } catch (IOException e) {
            throw TextFiles.unreadable(history, e);
        }
    }

    Path output() {
        return path.resolve("output.txt");
    }

    void noteEnd(int exitCode) {
        CanonicalJson.save(path.resolve(END), Json.object().put("exit_code", exitCode));
    }

    /// Whether the command gave its answer, which may be no.
    boolean isCompleted() {
        try {
            return Set.of(0, 1)
                    .contains(Json.read(path.resolve(END)).path("exit_code").intValue(-1));
        } catch (UserError _) {
            return false;
        }
    }

    Path copyInto(Path parent) {
        if (!isCompleted()) {
            throw new UserError("That job did not complete, so there are no reports to save. Launch it again.");
        }
        Path copy = parent.resolve("pluto-" + path.getFileName()).normalize();
        if (Files.exists(copy, LinkOption.NOFOLLOW_LINKS)) {
            throw new UserError(copy + " exists already, and was left as it is.");
        }
        Path temporary = AtomicFiles.temporarySibling(copy);
        try (Stream<Path> walk = Files.walk(path)) {
            List<Path> entries = walk.toList();
            Files.createDirectories(parent);
            try {
                for (Path entry : entries) {
                    Files.copy(entry, temporary.resolve(path.relativize(entry)));
                }
                return Files.move(temporary, copy);
            } finally {
                Folders.delete(temporary);
            }
        } catch (IOException e) {
            throw FileProblems.error("Cannot save the reports in " + parent, e);
        }
    }
}
