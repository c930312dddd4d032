package perfchecker.core.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import perfchecker.core.UserError;
import perfchecker.core.cases.CaseId;
import perfchecker.core.cases.Catalog;
import perfchecker.core.cases.Collector;
import perfchecker.core.cases.Scenario;

class CatalogReaderTest {
    private static final String ONE_ENTRY = """
            schema_version = "perfchecker-scenario-catalog/1"
            root = ".."

            [[scenarios]]
            id = "sort"
            source = "cases.jl"
            """;

    @TempDir
    Path folder;

    @BeforeEach
    void writeSource() throws IOException {
        Files.writeString(folder.resolve("cases.jl"), "");
    }

    private Path catalog(String text) throws IOException {
        return Files.writeString(folder.resolve("scenarios.toml"), text);
    }

    @Test
    void fillsInDefaultsAndResolvesPathsAgainstTheCatalogsFolder() throws IOException {
        Catalog catalog = CatalogReader.read(catalog(ONE_ENTRY + "unknown = 1\n"));

        assertThat(catalog.root()).isEqualTo(folder.getParent());
        assertThat(catalog.scenarios())
                .containsExactly(new Scenario(
                        CaseId.of("sort"),
                        folder.resolve("cases.jl"),
                        "make_case",
                        Map.of(),
                        List.of(),
                        List.of(),
                        false,
                        List.of()));
    }

    @Test
    void keepsTheTypesOfParameters() throws IOException {
        Scenario scenario =
                CatalogReader.read(catalog(ONE_ENTRY + """
                collectors = ["chairmark", "profile", "chairmark"]
                [scenarios.parameters]
                whole = 1
                real = 1.0
                seed = 9223372036854775807
                low = -1234567890123456789
                limit = inf
                day = 2026-01-31
                nested = {names = ["é", true]}
                """)).scenarios().getFirst();

        assertThat(scenario.collectors()).containsExactly(Collector.CHAIRMARK, Collector.PROFILE);
        assertThat(scenario.parameters())
                .isEqualTo(Map.of(
                        "whole",
                        1L,
                        "real",
                        1.0,
                        "seed",
                        Long.MAX_VALUE,
                        "low",
                        -1234567890123456789L,
                        "limit",
                        Double.POSITIVE_INFINITY,
                        "day",
                        LocalDate.of(2026, 1, 31),
                        "nested",
                        Map.of("names", List.of("é", true))));
    }

    @Test
    void readsAFileSavedOnWindowsLikeACleanOne() throws IOException {
        Catalog clean = CatalogReader.read(catalog(ONE_ENTRY));

        assertThat(CatalogReader.read(catalog("\uFEFF" + ONE_ENTRY.replace("\n", "\r\n"))))
                .isEqualTo(clean);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            factory = "f(x)"           | is not a function name
            implementation = ""        | must be a string that is not empty
            collectors = []            | is empty
            collectors = ["bench"]     | "bench" is not a collector
            collectors = ["timer"]     | --collector=timer
            collectors = "benchmark"   | must be a list of strings
            fixtures = ["absent.csv"]  | there is no file "absent.csv"
            parameters = 3             | must be a table
            repeatable = "yes"         | must be true or false
            factory = make_case        | is not valid TOML
            [[scenarios]               | Got `]`, expected `]]`
            factory = “f”              | LEFT DOUBLE QUOTATION MARK
            factory\u00A0= "f"         | NO-BREAK SPACE
            """)
    void aBadValueIsNamedWithItsLine(String line, String cause) throws IOException {
        Path file = catalog(ONE_ENTRY + line + "\n");

        assertThatThrownBy(() -> CatalogReader.read(file))
                .isInstanceOf(UserError.class)
                .hasMessageStartingWith(file + ":7")
                .hasMessageContaining(cause);
    }

    @Test
    void aBadEntryCanCostOnlyItself() throws IOException {
        Path file = catalog(ONE_ENTRY + """
                [[scenarios]]
                source = "cases.jl"
                [[scenarios]]
                id = "twice"
                source = "cases.jl"
                [[scenarios]]
                id = "twice"
                source = "cases.jl"
                """);

        CatalogReader.Reading reading = CatalogReader.readEachEntry(file);

        assertThat(reading.catalog().scenarios()).extracting(Scenario::id).containsExactly(CaseId.of("sort"));
        assertThat(reading.badEntries())
                .extracting(CatalogReader.BadEntry::message)
                .containsExactly(
                        file + ":7: scenario #2: `id` is missing.",
                        file + ":13: scenario twice: it is declared twice. Change its `id` or its `implementation`.");
    }

    @Test
    void aFileThatIsNoCatalogIsRefusedAsAWhole() throws IOException {
        Path file = catalog("name = \"Demo\"");
        assertThatThrownBy(() -> CatalogReader.readEachEntry(file)).hasMessageContaining("schema_version");

        Files.writeString(file, ONE_ENTRY, StandardCharsets.UTF_16);
        assertThatThrownBy(() -> CatalogReader.readEachEntry(file)).hasMessageContaining("is not UTF-8");

        Files.delete(file);
        assertThatThrownBy(() -> CatalogReader.readEachEntry(file)).hasMessageContaining("does not exist");
    }

    @Test
    void listsDeclaredIdsWithoutLookingAtFiles() {
        String text = ONE_ENTRY + "[[scenarios]]\nid = \"sort\"\nimplementation = \"copy\"\n";

        assertThat(CatalogReader.declaredIds(text)).containsExactly(CaseId.of("sort"), new CaseId("sort", "copy"));
        assertThat(CatalogReader.declaredIds("[[broken")).isEmpty();
    }
}
