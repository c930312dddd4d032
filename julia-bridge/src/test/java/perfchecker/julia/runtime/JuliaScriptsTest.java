package perfchecker.julia.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.core.settings.UserFolders;

class JuliaScriptsTest {
    @TempDir
    Path folder;

    private Path install() {
        return JuliaScripts.install(UserFolders.under(folder), JuliaScripts.class, "probe.jl", List.of("machine.jl"));
    }

    @Test
    void aDamagedOrDeletedFileIsWrittenAgain() throws IOException {
        Path script = install();
        Files.write(script, new byte[] {-1, 0});
        Files.delete(script.resolveSibling("machine.jl"));

        assertThat(install()).hasContent(JuliaScripts.read(JuliaScripts.class, "probe.jl"));
        assertThat(script.resolveSibling("machine.jl")).isNotEmptyFile();
    }
}
