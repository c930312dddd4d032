package perfchecker.core.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.core.UserError;

class PackageFolderTest {
    private static final String PROJECT = "name = \"Tiny\"\r\nuuid = \"0b0e6d5c-6c2f-4d55-9d0c-3f6a1d6c8e11\"\r\n";

    @TempDir
    Path folder;

    @Test
    void readsAPackageThroughAnyPathToIt() throws IOException {
        Files.writeString(folder.resolve("Project.toml"), "\uFEFF" + PROJECT);
        Path roundabout = Files.createDirectory(folder.resolve("src")).resolve("..");

        assertThat(PackageFolder.read(roundabout)).isEqualTo(new PackageFolder(folder.toRealPath(), "Tiny", ""));
    }

    @Test
    void pointsFromASubfolderToItsPackage() throws IOException {
        Files.writeString(folder.resolve("Project.toml"), PROJECT);
        Path source = Files.createDirectory(folder.resolve("src"));

        assertRefused(source, "no Project.toml. Did you mean " + folder.toRealPath() + "?");
    }

    @Test
    void namesWhyAFolderIsNoPackage() throws IOException {
        assertRefused(folder.resolve("absent"), "does not exist");
        Path project = Files.writeString(folder.resolve("Project.toml"), "[deps]\n");
        assertRefused(project, "is a file");
        assertRefused(folder, "has no `name`");
        Files.writeString(project, "name = \"Tiny\"\nuuid = \n");
        assertRefused(folder, "Project.toml:2");
    }

    private static void assertRefused(Path folder, String cause) {
        assertThatThrownBy(() -> PackageFolder.locate(folder))
                .isInstanceOf(UserError.class)
                .hasMessageContaining(cause);
    }
}
