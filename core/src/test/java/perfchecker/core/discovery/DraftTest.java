package perfchecker.core.discovery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.core.AtomicFiles;
import perfchecker.core.Folders;
import perfchecker.core.cases.CaseId;
import perfchecker.core.cases.Catalog;
import perfchecker.core.cases.Collector;
import perfchecker.core.cases.Expression;
import perfchecker.core.cases.Scenario;
import perfchecker.core.catalog.CatalogReader;
import perfchecker.core.diagnosis.Location;
import perfchecker.core.usecase.SetUpPackage;

class DraftTest {
    private static final TestCandidate ORIGIN = new TestCandidate(
            "t",
            new Location("test/a.jl", 1),
            List.of(),
            "@test f()",
            "f()",
            "",
            List.of(),
            new Expression("", "f()"),
            "");

    @TempDir
    Path folder;

    private List<SetUpPackage.FileChange> adopt(String file, String parameters, String... fixtures) {
        Path root = Folders.real(folder.resolve("package"));
        var discovery =
                new Discovery(root, List.of(), List.of(), Map.of(), List.of(), List.of(), List.of(), Map.of(), null);
        return new Draft(
                        ORIGIN,
                        new CaseId("a \"b\"", "fast"),
                        file,
                        "# text",
                        "make_case",
                        parameters,
                        List.of(fixtures),
                        List.of(Collector.PROFILE),
                        List.of("JSON"))
                .adoption(discovery);
    }

    @Test
    void whatIsAdoptedReadsBackTheSame() {
        AtomicFiles.writeString(folder.resolve("package/test/in.csv"), "1");
        adopt("perf/a.jl", "{\"n\": 3, \"x\": [0.5], \"t\": {\"s\": \"é\\n\"}}", "test/in.csv")
                .forEach(change -> AtomicFiles.writeString(change.file(), change.after()));

        Scenario read = CatalogReader.read(folder.resolve("package").resolve(Catalog.USUAL_PATH))
                .scenarios()
                .getFirst();

        assertThat(read.id()).isEqualTo(new CaseId("a \"b\"", "fast"));
        assertThat(read.parameters()).isEqualTo(Map.of("n", 3L, "x", List.of(0.5), "t", Map.of("s", "é\n")));
        assertThat(read.fixtures()).containsExactly(folder.resolve("package/test/in.csv"));
        assertThat(read.collectors()).containsExactly(Collector.PROFILE);
        assertThat(read.requirements()).containsExactly("JSON");
        assertThatThrownBy(() -> adopt("perf/b.jl", "")).hasMessageContaining("has changed since");
    }

    @Test
    void whatCannotBeStoredOrLiesOutsideIsRefused() throws IOException {
        AtomicFiles.writeString(folder.resolve("package/perf/taken.jl"), "mine");
        Files.createSymbolicLink(folder.resolve("package/out"), folder);

        assertThatThrownBy(() -> adopt("perf/a.jl", "{\"n\": null}")).hasMessageContaining("null");
        assertThatThrownBy(() -> adopt("perf/a.jl", "[1]")).hasMessageContaining("JSON object");
        assertThatThrownBy(() -> adopt("out/a.jl", "")).hasMessageContaining("outside");
        assertThatThrownBy(() -> adopt("perf/taken.jl", "")).hasMessageContaining("exists already");
        assertThatThrownBy(() -> adopt("perf/a.jl", "", "absent.csv")).hasMessageContaining("absent.csv is not a file");
    }
}
