package perfchecker.julia.worker;

import java.nio.file.Path;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

@EnabledIfEnvironmentVariable(named = OldestJuliaWorkerTest.VARIABLE, matches = ".+")
class OldestJuliaWorkerTest extends WorkerTest {
    static final String VARIABLE = "PERFCHECKER_TEST_OLDEST_JULIA";

    @Override
    Path julia() {
        return Path.of(System.getenv(VARIABLE));
    }
}
