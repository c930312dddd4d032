package perfchecker.julia.environment;

import java.nio.file.Path;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

/// The same situations on the oldest Julia that is supported.
@EnabledIfEnvironmentVariable(named = OldestJuliaTest.VARIABLE, matches = ".+")
class OldestJuliaTest {
    static final String VARIABLE = "PERFCHECKER_TEST_OLDEST_JULIA";

    @Nested
    class Composed extends ComposedEnvironmentTest {
        @Override
        Path julia() {
            return Path.of(System.getenv(VARIABLE));
        }
    }

    @Nested
    class WithPkg extends PkgEnvironmentTest {
        @Override
        Path julia() {
            return Path.of(System.getenv(VARIABLE));
        }
    }
}
