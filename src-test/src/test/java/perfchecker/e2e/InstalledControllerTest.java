package perfchecker.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.core.suite.UiConfig;
import perfchecker.e2e.SamplePackage.Run;

/// A workspace that declares PerfChecker.jl. A real Julia process plays that package's documented command line.
class InstalledControllerTest {
    private static final String UUID = "1f0e2d3c-4b5a-4968-8776-655443322110";

    /// It answers with files that the built-in engine wrote earlier.
    private static final String PLAYER = """
            module PerfChecker
            export perfchecker_main
            function perfchecker_main(arguments)
                write("arguments", join(arguments, "\\n"))
                option(name) = last(split(only(filter(startswith("--$name="), arguments)), "="; limit = 2))
                arguments[1] == "plan" && (cp("earlier/plan.json", option("output"); force = true); return 0)
                println("noise\\nPERFCHECKER_PROGRESS {\\"stage\\":\\"measurement\\",\\"total\\":7}")
                try
                    isfile("hang") && (touch("begun"); sleep(600))
                catch
                    touch("cleaned")
                    return 130
                end
                any(startswith("--config="), arguments) && cp(option("config"), "selection")
                cp("earlier", option("reports"); force = true)
                return 0
            end
            end
            """;

    @TempDir
    Path folder;

    @Test
    void theDeclaredVersionRunsTheSuiteUnlessTheUserSaysOtherwise() throws Exception {
        var sample = new SamplePackage(folder)
                .source("")
                .features("feature(:work)", Map.of("work", "perf_workload(state) = 1"));
        sample.write("perf/Project.toml", "[deps]\nPerfChecker = \"" + UUID + "\"\n");

        Run absent = sample.run("run");
        assertThat(absent.err()).contains("declared in", "not installed", "Install", "--engine=builtin");
        assertThat(absent.exitCode()).isEqualTo(2);
        assertThat(sample.run("run", "--engine=builtin", "--reports=earlier").out())
                .isEqualTo("EXECUTED");
        sample.run("plan", "--engine=builtin", "--output=earlier/plan.json");

        sample.write("player/Project.toml", "name = \"PerfChecker\"\nuuid = \"" + UUID + "\"\nversion = \"1.1.0\"\n")
                .write("player/src/PerfChecker.jl", PLAYER)
                .write(
                        "perf/Manifest.toml",
                        "manifest_format = \"2.0\"\n[[deps.PerfChecker]]\nuuid = \"" + UUID
                                + "\"\npath = \"../player\"\n");
        assertThat(sample.run("plan").out()).contains("— 1 runs");

        Run run = sample.run("run", "--progress=jsonl", "--profile=quick", "--run-id=abc");
        assertThat(run.out().lines())
                .containsExactly("PERFCHECKER_PROGRESS {\"stage\":\"measurement\",\"total\":7}", "EXECUTED");
        assertThat(run.err()).contains("The engine was PerfChecker.jl 1.1.0");
        assertThat(folder.resolve("arguments")).content().contains("run\n--suite=", "--profile=quick");
        assertThat(UiConfig.read(folder.resolve("selection")).runIds()).containsExactly("abc");

        assertThat(sample.run("diagnose", "--tools=jet", "--tools=gc", "--reports=found")
                        .exitCode())
                .isZero();
        assertThat(folder.resolve("arguments")).hasContent("diagnose\n--tools=jet,gc\n--reports=found");
        assertThat(sample.run("diagnose", "--against=HEAD").err()).contains("PerfChecker.jl has no --against");

        sample.write("hang", "");
        assertThat(sample.cancelOnce(folder.resolve("begun"), "run")).isEqualTo(130);
        assertThat(folder.resolve("cleaned")).exists();
    }
}
