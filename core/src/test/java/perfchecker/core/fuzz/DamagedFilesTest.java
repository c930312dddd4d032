package perfchecker.core.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import perfchecker.core.AtomicFiles;
import perfchecker.core.TextFiles;
import perfchecker.core.UserError;
import perfchecker.core.advice.Advice;
import perfchecker.core.advisor.AdvisorFile;
import perfchecker.core.bundle.Bundle;
import perfchecker.core.bundle.BundleReader;
import perfchecker.core.bundle.BundleWriter;
import perfchecker.core.bundle.SuiteBundle;
import perfchecker.core.catalog.CatalogReader;
import perfchecker.core.compare.BundleComparison;
import perfchecker.core.compare.Distribution;
import perfchecker.core.compare.Limits;
import perfchecker.core.compare.Measured;
import perfchecker.core.compare.Statistic;
import perfchecker.core.compare.VersionComparison;
import perfchecker.core.diagnosis.Diagnosis;
import perfchecker.core.investigation.SavedEvidence;
import perfchecker.core.investigation.SavedReport;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Field;
import perfchecker.core.json.Json;
import perfchecker.core.judge.Judgement;
import perfchecker.core.judge.SampleJudgements;
import perfchecker.core.judge.Side;
import perfchecker.core.judge.Verdict;
import perfchecker.core.machine.Prediction;
import perfchecker.core.profile.CallProfile;
import perfchecker.core.profile.ProfileFiles;
import perfchecker.core.provider.Provider;
import perfchecker.core.provider.ProviderResult;
import perfchecker.core.query.BlockMarkdown;
import perfchecker.core.report.ComparisonReports;
import perfchecker.core.report.FlameSvg;
import perfchecker.core.report.JudgementJson;
import perfchecker.core.report.JudgementMarkdown;
import perfchecker.core.report.RunReport;
import perfchecker.core.settings.Settings;
import perfchecker.core.settings.SettingsFile;
import perfchecker.core.settings.SuggestedAdvisor;
import perfchecker.core.settings.SuiteSettings;
import perfchecker.core.settings.UserFolders;
import perfchecker.core.settings.VsCodeSettings;
import perfchecker.core.sheet.Sheets;
import perfchecker.core.store.SavedRuns;
import perfchecker.core.store.SavedSheets;
import perfchecker.core.suite.Arrangement;
import perfchecker.core.suite.Plan;
import perfchecker.core.suite.Profile;
import perfchecker.core.suite.RunSort;
import perfchecker.core.suite.SampleSuites;
import perfchecker.core.suite.UiConfig;
import tools.jackson.databind.JsonNode;

/// Whatever is wrong with a file, it is either read and shown, or refused with a [UserError].
/// `PERFCHECKER_TEST_FUZZ_ROUNDS` lengthens the search.
class DamagedFilesTest {
    private static final int ROUNDS =
            Integer.parseInt(System.getenv().getOrDefault("PERFCHECKER_TEST_FUZZ_ROUNDS", "60"));

    @TempDir
    Path folder;

    private Bundle bundle;
    private Plan plan;

    @BeforeEach
    void measureTwoVersions() {
        plan = SampleSuites.planner(folder, "1.1.0", Profile.CI, List.of("1.0.0"), SampleSuites.feature("sum"))
                .plan(List.of(), List.of())
                .plan();
        bundle = SuiteBundle.of(SampleSuites.result(plan, _ -> new double[] {100, 120}));
    }

    private Path sample(String name, String place) throws IOException {
        try (InputStream in = getClass().getResourceAsStream(name)) {
            return write(place, new String(in.readAllBytes(), UTF_8));
        }
    }

    private Path sample(String name) throws IOException {
        return sample(name, name);
    }

    private Path write(String place, String text) {
        AtomicFiles.writeString(folder.resolve(place), text);
        return folder.resolve(place);
    }

    private static void fuzz(Path file, Consumer<Path> use) throws IOException {
        use.accept(file);
        String sound = TextFiles.read(file);
        var crashes = new TreeMap<String, String>();
        int refusals = 0;
        for (int seed = 0; seed < ROUNDS; seed++) {
            String damaged = new Mutations(new Random(seed * 0x9E3779B97F4A7C15L)).of(sound, file.toString());
            Files.write(file, damaged.getBytes(UTF_8));
            try {
                use.accept(file);
            } catch (UserError _) {
                refusals++;
            } catch (RuntimeException e) {
                crashes.putIfAbsent(origin(e), "seed " + seed + ": " + e);
            }
        }
        assertThat(crashes).isEmpty();
        assertThat(refusals).isPositive();
    }

    private static String origin(RuntimeException crash) {
        return Arrays.stream(crash.getStackTrace())
                .filter(frame -> frame.getClassName().startsWith("perfchecker."))
                .limit(3)
                .map(frame -> frame.getFileName() + ":" + frame.getLineNumber())
                .toList()
                .toString();
    }

    private void show(Bundle read) {
        Measured measured = Measured.of(read);
        var versions = new VersionComparison(measured, Limits.NONE);
        new RunReport(versions).toHtml();
        new RunReport(versions).toCsv();
        ComparisonReports.of(versions);
        var comparison = new BundleComparison(Measured.of(bundle), measured, Limits.NONE);
        ComparisonReports.of(comparison);
        CanonicalJson.write(comparison.toJson());
        CanonicalJson.write(Advice.from(List.of(), List.of(read)).toJson());
    }

    /// Without its digests, which would catch every change.
    @ParameterizedTest
    @ValueSource(strings = {"manifest.json", "measurement-definitions.json", "observations.jsonl", "diagnostics.jsonl"})
    void bundles(String document) throws IOException {
        Path saved = folder.resolve("bundle");
        BundleWriter.write(bundle, saved);
        Files.delete(saved.resolve("integrity.json"));
        fuzz(saved.resolve(document), _ -> {
            assertThat(SavedRuns.below(saved)).hasSize(1);
            show(new BundleReader(saved).read());
        });
    }

    @Test
    void digests() throws IOException {
        Path saved = folder.resolve("bundle");
        BundleWriter.write(bundle, saved);
        fuzz(saved.resolve("integrity.json"), _ -> new BundleReader(saved).verify());
    }

    @Test
    void catalogs() throws IOException {
        write("perf/cases.jl", "");
        fuzz(sample("scenarios.toml", "perf/scenarios.toml"), file -> {
            CatalogReader.declaredIds(TextFiles.read(file));
            CatalogReader.declaredFiles(TextFiles.read(file), folder);
            CatalogReader.readEachEntry(file);
            CatalogReader.read(file);
        });
    }

    @Test
    void plans() throws IOException {
        fuzz(
                write("plan.json", CanonicalJson.write(plan.toJson())),
                file -> Plan.read(Json.read(file)).ifPresent(read -> {
                    read.toJson();
                    for (RunSort sort : RunSort.values()) {
                        Arrangement.of(read, UiConfig.blank()).sorted(sort);
                    }
                }));
    }

    @Test
    void uiConfigurations() throws IOException {
        var blocks = new BlockMarkdown(bundle);
        fuzz(sample("ui.json"), file -> {
            UiConfig config = UiConfig.read(file);
            config.with(Arrangement.of(plan, config)).text();
            blocks.write(config.blocks());
        });
    }

    @Test
    void userSettings() throws IOException {
        var settings = new SettingsFile(new UserFolders(folder, folder));
        fuzz(sample("settings.toml"), _ -> settings.update(read -> new Settings(null, 1, read.folders())));
    }

    @Test
    void packageSettings() throws IOException {
        fuzz(sample("workbench.toml", SuiteSettings.FILE), _ -> SuiteSettings.of(folder));
    }

    @Test
    void editorSettings() throws IOException {
        fuzz(sample("vscode.json", VsCodeSettings.FILE), _ -> {
            SavedReport.list(folder);
            SuiteSettings.of(folder);
            SuggestedAdvisor.of(folder);
        });
    }

    @Test
    void advisorFiles() throws IOException {
        fuzz(sample("advisor.json"), file -> AdvisorFile.read(file).destination());
    }

    @Test
    void providerResults() throws IOException {
        var provider = new Provider(List.of("sh"), folder, "case", Duration.ofMinutes(1));
        fuzz(sample("provider.json"), file -> {
            Bundle read =
                    ProviderResult.toBundle(provider, Field.document("The result", Json.read(file)), Instant.EPOCH, "");
            CanonicalJson.write(read.manifest());
            show(read);
        });
    }

    @Test
    void estimates() throws IOException {
        fuzz(sample("estimate.json"), file -> {
            JsonNode prediction = new Prediction(Field.document("The request", Json.read(file))).toJson();
            CanonicalJson.write(prediction);
            Sheets.of(prediction);
        });
    }

    @Test
    void foldedStacks() throws IOException {
        fuzz(sample("stacks.folded"), this::drawAndExport);
    }

    @Test
    void speedscopeFiles() throws IOException {
        Path file = folder.resolve("stacks.speedscope.json");
        ProfileFiles.write(ProfileFiles.read(sample("stacks.folded")).getFirst(), file);
        fuzz(file, this::drawAndExport);
    }

    private void drawAndExport(Path file) {
        for (CallProfile profile : ProfileFiles.read(file)) {
            new FlameSvg(profile).asFile();
            ProfileFiles.write(profile, folder.resolve("export.json"));
            ProfileFiles.write(profile, folder.resolve("export.folded"));
        }
    }

    @Test
    void judgements() throws IOException {
        Judgement sound = SampleJudgements.of(
                SampleJudgements.time("sum", Verdict.SLOWER, 1.5),
                SampleJudgements.bytes("sum", Verdict.SAME, 64, 64),
                SampleJudgements.unmeasured("sort", Verdict.FAILED, Side.CANDIDATE, "It threw."));
        fuzz(write("judgement.json", JudgementJson.write(sound)), file -> {
            Judgement read = JudgementJson.read(file);
            JudgementMarkdown.write(read);
            JudgementJson.write(read);
        });
    }

    @Test
    void diagnoses() throws IOException {
        fuzz(sample("diagnosis.json"), file -> {
            Diagnosis.read(Json.read(file), "The file").toMarkdown();
            CanonicalJson.write(SavedEvidence.adviseOn(file).toJson());
        });
    }

    @Test
    void advice() throws IOException {
        String sound = CanonicalJson.write(
                SavedEvidence.adviseOn(sample("diagnosis.json")).toJson());
        fuzz(
                write("advice.json", sound),
                file -> Advice.read(Json.read(file), "The file").toMarkdown());
    }

    @Test
    void campaigns() throws IOException {
        fuzz(sample("campaign.json"), SavedSheets::read);
    }

    private Path edited(Path file, String sound, String damaged) {
        assertThat(file).content().contains(sound);
        AtomicFiles.writeString(file, TextFiles.read(file).replace(sound, damaged));
        return file;
    }

    @Test
    void aNumberBeyondADoubleIsRefusedWithItsPlace() throws IOException {
        Path file = edited(sample("provider.json"), "0.5,", "1e999,");
        assertThatThrownBy(() -> Json.read(file))
                .hasMessageContainingAll("provider.json:", "/observations/0/value", "finite");
    }

    @Test
    void theMedianOfHugeValuesIsFinite() {
        assertThat(Distribution.ofSamples(1e308).get(Statistic.MEDIAN)).isEqualTo(1e308);
    }

    @Test
    void nullIsNoTextOfAJudgement() {
        Path file = edited(write("judgement.json", JudgementJson.write(SampleJudgements.of())), "\"main\"", "null");
        assertThatThrownBy(() -> JudgementJson.read(file)).hasMessageContaining("`label` must be text");
    }

    @Test
    void anImpossiblePathOfTheEditorIsNamed() throws IOException {
        edited(sample("vscode.json", VsCodeSettings.FILE), "perf/investigations", "a\\u0000b");
        assertThatThrownBy(() -> SavedReport.list(folder))
                .hasMessageContainingAll("investigationReports", "a valid path");
    }
}
