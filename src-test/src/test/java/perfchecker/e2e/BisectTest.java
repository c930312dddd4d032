package perfchecker.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.e2e.SamplePackage.Run;

class BisectTest {
    @Test
    void findsBothStepsPastABrokenCommitAndInsideAMergedBranch(@TempDir Path folder) throws IOException {
        var sample = new SamplePackage(folder).scenarios("f");
        sample.source("include(\"a.jl\"); include(\"b.jl\"); f() = spin(A + B)")
                .write("src/a.jl", "const A = 100")
                .write("src/b.jl", "const B = 0");
        String good = sample.commit("Start");
        sample.write("src/a.jl", "const A = (").commit("Break");
        sample.write("src/a.jl", "const A = 100 # mended").commit("Mend");
        String first = sample.write("src/a.jl", "const A = 200").commit("Double");
        sample.git("switch", "--create", "topic");
        String second = sample.write("src/b.jl", "const B = 200").commit("Double again");
        sample.write("src/b.jl", "const B = 200 # explained").commit("Explain");
        sample.git("switch", "trunk");
        sample.write("README.md", "Docs").commit("Document");
        sample.git("merge", "--no-ff", "--message=Merge", "topic");
        Map<Path, String> before = sample.digests();

        Run run = sample.run("bisect", good, "trunk", "--case=f", "--json");

        assertThat(run.json()
                        .path("culprits")
                        .valueStream()
                        .map(culprit -> culprit.path("commit").stringValue()))
                .containsExactly(first, second);
        assertThat(run.json().path("culprits").valueStream())
                .allSatisfy(culprit ->
                        assertThat(culprit.path("ratio").doubleValue()).isCloseTo(2, within(0.1)));
        assertThat(sample.digests()).isEqualTo(before);
        assertThat(sample.run("bisect", second, "trunk", "--case=f").err()).contains("no worse");
    }
}
