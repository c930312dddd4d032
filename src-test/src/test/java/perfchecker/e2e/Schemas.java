package perfchecker.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.nio.file.Files;
import java.nio.file.Path;
import perfchecker.core.TextFiles;

/// The JSON schemas that PerfChecker.jl publishes. They lie beside the checkout, and a test is skipped without them.
final class Schemas {
    private static final Path FOLDER = Path.of("../../shared/recorded/schemas");

    private Schemas() {}

    static void assertValid(String name, Path document) {
        assumeTrue(Files.isDirectory(FOLDER), "The schemas of PerfChecker.jl are not in ../shared/recorded");
        String schema = TextFiles.read(FOLDER.resolve("perfchecker-" + name + "-v1.schema.json"));

        assertThat(SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                        .getSchema(schema, InputFormat.JSON)
                        .validate(TextFiles.read(document), InputFormat.JSON))
                .as(document.toString())
                .isEmpty();
    }
}
