package perfchecker.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.AccessDeniedException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileProblemsTest {
    @Test
    void aMessageNamesTheUsersFileAndNoJavaClass(@TempDir Path folder) {
        Path file = folder.resolve("report");
        var denied =
                new AccessDeniedException(AtomicFiles.temporarySibling(file).toString());
        assertThat(FileProblems.describe(denied)).isEqualTo("permission is denied for " + file);

        AtomicFiles.writeString(file, "mine");
        assertThatThrownBy(() -> AtomicFiles.writeString(file.resolve("below"), ""))
                .hasMessageEndingWith(file + " is in the way.");
    }
}
