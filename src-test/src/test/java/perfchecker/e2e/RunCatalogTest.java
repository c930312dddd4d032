package perfchecker.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.e2e.SamplePackage.Run;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class RunCatalogTest {
    @Test
    void everyScenarioGetsABundleWhateverBecomesOfIt(@TempDir Path folder) {
        var sample =
                new SamplePackage(folder).source("fine() = 1; wrong() = 2; exits() = exit(3); hangs() = sleep(600)");
        sample.scenarios("fine", "wrong", "exits", "hangs");

        Run run = sample.run("run", "--catalog=perf/scenarios.toml", "--reports=out", "--samples=5", "--timeout=8");

        JsonNode report = JsonMapper.shared().readTree(folder.resolve("out/run.json"));
        assertThat(report.path("runs")
                        .valueStream()
                        .map(one -> one.at("/qualification/availability").stringValue()))
                .containsExactly("complete", "invalid", "error", "timeout");
        assertThat(report.at("/runs/0/summaries/0/samples").intValue()).isEqualTo(5);
        assertThat(sample.run(
                                "verify",
                                "--bundle=out/" + report.at("/runs/2/run_id").stringValue())
                        .exitCode())
                .isZero();
        assertThat(run.exitCode()).isOne();
    }
}
