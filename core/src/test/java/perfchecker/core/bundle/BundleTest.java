package perfchecker.core.bundle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import perfchecker.core.Recorded;
import perfchecker.core.UserError;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;

class BundleTest {
    @TempDir
    Path scratch;

    private static Bundle bundleOf(List<Series> observations) {
        var manifest = Json.object()
                .put("schema_version", "perfchecker-run-bundle/1")
                .put("run_id", "5d1c7f0e-8a34-4b6f-9c21-0e7d3a5b8f42")
                .put("state", "complete");
        return new Bundle(manifest, Json.array(), observations, List.of(), Json.array());
    }

    private Path smallBundle() {
        Path folder = scratch.resolve("small");
        BundleWriter.write(bundleOf(List.of(Series.of(Json.object(), new double[] {2976, 3008}))), folder);
        return folder;
    }

    private Path legacyBundleWith(String observations) throws IOException {
        Path bundle = smallBundle();
        Files.delete(bundle.resolve("integrity.json"));
        Files.writeString(bundle.resolve("observations.jsonl"), observations);
        return bundle;
    }

    private static void edit(Path file, UnaryOperator<String> change) throws IOException {
        Files.writeString(file, change.apply(Files.readString(file)));
    }

    @Test
    void aRecordedBundleGivesItsPublishedFigures() {
        Bundle bundle = new BundleReader(Recorded.file("bundles/bibliography-timing")).read();

        assertThat(bundle.passed()).isTrue();
        assertThat(bundle.observations())
                .extracting(series -> series.field("metric"))
                .containsExactly("julia.wall.time", "julia.gc.fraction", "julia.alloc.bytes", "julia.alloc.count");
        assertThat(bundle.observations())
                .allSatisfy(series -> assertThat(series.values()).hasSize(50));
        assertThat(bundle.observations())
                .extracting(
                        series -> (float) Arrays.stream(series.values()).min().orElseThrow())
                .containsExactly(1.576e-6f, 0f, 2976f, 23f);
    }

    @ParameterizedTest
    @ValueSource(strings = {"bibliography-timing", "bibliography-allocations"})
    void recordedBundlesVerifyAndAreCanonicalByOurRules(String name) throws IOException {
        Path folder = Recorded.file("bundles/" + name);
        assertThat(new BundleReader(folder).verify().verified()).isTrue();

        for (String document : Bundle.DOCUMENTS) {
            for (String line : Files.readAllLines(folder.resolve(document))) {
                assertThat(CanonicalJson.write(Json.parse(line.getBytes(UTF_8), document)))
                        .isEqualTo(line);
            }
        }
    }

    @Test
    void whatIsWrittenIsCanonicalAndReadsBackExactly() throws IOException {
        var random = new Random(3);
        double[] anyValues = random.longs(20_000)
                .mapToDouble(Double::longBitsToDouble)
                .filter(Double::isFinite)
                .toArray();
        List<Series> written = List.of(
                Series.of(
                        Json.object().put("case_id", "é\"\n").put("unit", "ns").put("zone", "after value"), anyValues),
                Series.of(Json.object().put("unit", "By"), new double[] {16, 0.5, 1e300}),
                Series.of(Json.object(), new double[] {1}));
        Path folder = scratch.resolve("bundle");

        BundleWriter.write(bundleOf(written), folder);

        List<Series> read = new BundleReader(folder).read().observations();
        assertThat(read).hasSameSizeAs(written);
        for (int index = 0; index < read.size(); index++) {
            assertThat(read.get(index).fields()).isEqualTo(written.get(index).fields());
            assertThat(read.get(index).values()).isEqualTo(written.get(index).values());
            assertThat(read.get(index).sampleIndexes())
                    .isEqualTo(written.get(index).sampleIndexes());
        }
        assertThat(Files.readAllLines(folder.resolve("observations.jsonl")))
                .contains("{\"sample_index\":1,\"unit\":\"By\",\"value\":16}")
                .allMatch(line -> CanonicalJson.write(Json.parse(line.getBytes(UTF_8), "line"))
                        .equals(line));
        assertThatThrownBy(() -> BundleWriter.write(bundleOf(written), folder)).hasMessageContaining("already exists");
    }

    @Test
    void aFailedWriteLeavesNothing() {
        var unwritable = new Bundle(Json.object(), Json.array().add(Double.NaN), List.of(), List.of(), Json.array());

        assertThatThrownBy(() -> BundleWriter.write(unwritable, scratch.resolve("bundle")))
                .hasMessageContaining("NaN");
        assertThat(scratch).isEmptyDirectory();
    }

    @Test
    void linesNeedNotBeCanonical() throws IOException {
        Path bundle = legacyBundleWith("""
                \uFEFF{"sample_index": 1, "m": "a", "value": 1.5}\r
                \r
                  {"sample_index": 2, "m": "a", "value": -2E+1}\r
                {"sample_index": 3, "m": "a", "value": 30}\r
                {"value":4,"m":"a","sample_index":4}
                {"m":"a","value":"none"}""");

        assertThat(new BundleReader(bundle).verify().verified()).isFalse();
        assertThat(new BundleReader(bundle).read().observations())
                .singleElement()
                .satisfies(series -> {
                    assertThat(series.sampleIndexes()).containsExactly(1, 2, 3, 4, 0);
                    assertThat(series.values()).containsExactly(1.5, -20, 30, 4, Double.NaN);
                });
    }

    @ParameterizedTest
    @ValueSource(strings = {"01", "1.", ".5", "+1", "1e", "-", "1}{", "NaN"})
    void aBadNumberIsRefusedEvenInALineLikeTheOneBefore(String number) throws IOException {
        Path bundle =
                legacyBundleWith("{\"sample_index\":1,\"value\":1}\n\n{\"sample_index\":2,\"value\":" + number + "}\n");

        assertThatThrownBy(() -> new BundleReader(bundle).read())
                .isInstanceOf(UserError.class)
                .hasMessageContaining("observations.jsonl:3 is not valid JSON");
    }

    @Test
    void aChangedDigitOrACutFileIsFound() throws IOException {
        Path bundle = smallBundle();
        edit(bundle.resolve("observations.jsonl"), text -> text.replaceFirst("2976", "2977"));
        assertThatThrownBy(() -> new BundleReader(bundle).verify())
                .hasMessageContainingAll("observations.jsonl", "SHA-256");

        edit(bundle.resolve("manifest.json"), text -> text.substring(0, 100));
        assertThatThrownBy(() -> new BundleReader(bundle)).hasMessageContainingAll("manifest.json", "100 bytes");
    }

    @ParameterizedTest
    @ValueSource(strings = {"../artifacts.json", "manifest.json"})
    void theIntegrityFileMustListEachDocumentOnce(String path) throws IOException {
        Path bundle = smallBundle();
        edit(bundle.resolve("integrity.json"), text -> text.replace("artifacts.json", path));

        assertThatThrownBy(() -> new BundleReader(bundle)).hasMessageContainingAll("integrity.json lists", path);
    }

    @Test
    void limitsAreRefusedByName() throws IOException {
        Path bundle = legacyBundleWith("{}\n{\"a\":\"" + "x".repeat(16 << 20) + "\"}\n");
        assertThatThrownBy(() -> new BundleReader(bundle).read()).hasMessageContainingAll("jsonl:2", "16 MiB");

        try (var manifest = new RandomAccessFile(bundle.resolve("manifest.json").toFile(), "rw")) {
            manifest.setLength((256L << 20) + 1);
        }
        assertThatThrownBy(() -> new BundleReader(bundle).read()).hasMessageContaining("256 MiB");
    }
}
