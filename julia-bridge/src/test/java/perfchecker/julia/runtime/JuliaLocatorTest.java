package perfchecker.julia.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.core.UserError;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.core.settings.UserFolders;
import perfchecker.julia.process.Supervisor;

@DisabledOnOs(OS.WINDOWS)
class JuliaLocatorTest {
    private final Supervisor supervisor = new Supervisor();

    @TempDir
    Path home;

    @AfterEach
    void close() {
        supervisor.close();
    }

    @Test
    void describesTheJuliaOnPathAndAsksAgainOnlyWhenTheDepotChanges() {
        var first = Map.of("PATH", System.getenv("PATH"), "JULIA_DEPOT_PATH", home + "/first");
        var second = Map.of("PATH", System.getenv("PATH"), "JULIA_DEPOT_PATH", home + "/second");

        JuliaRuntime julia = locator(first).find(null);

        assertThat(julia.standardLibrary().resolve("Random/Project.toml")).exists();
        assertThat(julia.depots().getFirst()).isEqualTo(home.resolve("first"));
        assertThat(julia.standardLibrary()).startsWith(julia.depots().getLast());
        assertThat(locator(second).find(null).depots().getFirst()).isEqualTo(home.resolve("second"));
        assertThat(locator(first).find(julia.executable().getParent().getParent()))
                .isEqualTo(julia);

        supervisor.close();
        assertThat(locator(first).find(null)).isEqualTo(julia);
    }

    @Test
    void refusesAnOldJuliaAndSearchesOnFromTheNewest() throws IOException {
        Path old = pretendJulia("old/bin", "1.9.4");
        pretendJulia(".julia/juliaup/julia-1.10.9/bin", "1.10.9");
        pretendJulia(".julia/juliaup/julia-1.10.10/bin", "1.10.10");
        JuliaLocator locator = locator(Map.of("PATH", old.getParent().toString()));

        assertThatThrownBy(() -> locator.find(old))
                .isInstanceOf(UserError.class)
                .hasMessageContainingAll("1.9.4", "too old", "julialang.org");
        assertThat(locator.find(null).version()).isEqualTo("1.10.10");
    }

    @Test
    void namesAChoiceThatIsNoJulia() throws IOException {
        Path broken = program("broken", "echo 'missing library' >&2; exit 127");

        assertThatThrownBy(() -> locator(Map.of()).find(broken))
                .isInstanceOf(UserError.class)
                .hasMessageContainingAll(broken.toString(), "missing library");
        assertThatThrownBy(() -> locator(Map.of()).find(home.resolve("absent")))
                .isInstanceOf(UserError.class)
                .hasMessageContainingAll("no Julia program at", "absent");
    }

    private JuliaLocator locator(Map<String, String> variables) {
        return new JuliaLocator(supervisor, UserFolders.under(home), new JuliaCandidates(variables, home));
    }

    private Path pretendJulia(String folder, String version) throws IOException {
        return program(
                folder,
                "printf '%s\\n' version=" + version + " \"executable=$0\" standardLibrary=/s depot=/d"
                        + " kernel=k architecture=a cpuName=c hostName=h");
    }

    private Path program(String folder, String script) throws IOException {
        Path file = Files.createDirectories(home.resolve(folder)).resolve("julia");
        Files.writeString(file, "#!/bin/sh\n" + script + "\n");
        assertThat(file.toFile().setExecutable(true)).isTrue();
        return file;
    }
}
