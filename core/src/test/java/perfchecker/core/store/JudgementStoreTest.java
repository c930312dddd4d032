package perfchecker.core.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static perfchecker.core.judge.SampleJudgements.bytes;
import static perfchecker.core.judge.SampleJudgements.time;
import static perfchecker.core.judge.SampleJudgements.unmeasured;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.core.UserError;
import perfchecker.core.bundle.BundleReader;
import perfchecker.core.cases.CaseId;
import perfchecker.core.cases.Collector;
import perfchecker.core.judge.Evidence;
import perfchecker.core.judge.Judgement;
import perfchecker.core.judge.Outcome;
import perfchecker.core.judge.Row;
import perfchecker.core.judge.SampleJudgements;
import perfchecker.core.judge.SavedJudgement;
import perfchecker.core.judge.Shard;
import perfchecker.core.judge.Side;
import perfchecker.core.judge.Verdict;
import perfchecker.core.measure.Correctness;
import perfchecker.core.measure.EnvironmentProvenance;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.core.measure.Measurement;
import perfchecker.core.measure.Samples;
import perfchecker.core.measure.Status;
import perfchecker.core.usecase.History.Fact;

class JudgementStoreTest {
    private static final Samples SAMPLES = new Samples(
            new double[] {1000.25, 2e7}, new double[] {0, 1e6}, new double[] {96, 96.5}, new double[] {2, 2});
    private static final Row SUITE_FAILS =
            unmeasured("benchmarks.jl", Verdict.FAILED, Side.CANDIDATE, "It does not load.");

    private final JudgementStore store = new JudgementStore();

    @TempDir
    Path root;

    private SavedJudgement save(Path reports, Judgement judgement) {
        var julia = new JuliaRuntime(Path.of("julia"), "1.12.5", root, List.of(), "Linux", "x86_64", "znver3", "host");
        var json = new EnvironmentProvenance.ResolvedPackage("JSON", "682c06a0", "1.0.0", null);
        var environment = new EnvironmentProvenance(root, "ab", null, "Manifest.toml", null, List.of(json), List.of());
        List<Measurement> measurements = judgement.rows().stream()
                .map(Row::id)
                .distinct()
                .map(id -> new Measurement(
                        id, Status.COMPLETE, Correctness.PASSED, "", Collector.TIMER, "1.12.5", 4, SAMPLES))
                .toList();
        var crashed = new Measurement(
                CaseId.of("a"),
                Status.ERROR,
                Correctness.NOT_CHECKED,
                "It crashed.",
                Collector.TIMER,
                "",
                1,
                Samples.NONE);
        return store.save(
                root,
                reports,
                judgement,
                new Evidence(root, julia, 1, null, List.of(crashed)),
                new Evidence(root, julia, 2, environment, measurements),
                Map.of("perf/cases.jl", "f(x) = x\r\n"));
    }

    private Path shard(String name, int index, int count, Row... rows) {
        return save(root.resolve(name), SampleJudgements.of(new Shard(index, count), false, List.of(rows)))
                .folder();
    }

    @Test
    void aSavedJudgementReadsBackWhole() {
        Row slower = time("a", Verdict.SLOWER, 1.25);
        Judgement judgement = SampleJudgements.of(slower, bytes("a", Verdict.SLOWER, 0, 96), SUITE_FAILS);

        SavedJudgement saved = save(null, judgement);

        assertThat(store.list(root)).containsExactly(new SavedJudgement(saved.folder(), judgement));
        assertThat(store.samples(saved, Side.CANDIDATE).get(CaseId.of("a")))
                .usingRecursiveComparison()
                .isEqualTo(SAMPLES);
        assertThat(store.samples(saved, Side.BASELINE)).isEmpty();
        assertThat(store.workloadSource(saved, slower)).contains("f(x) = x\r\n");
        assertThat(store.workloadSource(saved, SUITE_FAILS)).isEmpty();
        assertThat(store.provenance(saved, Side.CANDIDATE))
                .contains(
                        new Fact("Threads", "2"),
                        new Fact("Packages", "JSON 1.0.0"),
                        new Fact("Commit", "b".repeat(40)));
        assertThat(new BundleReader(saved.folder().resolve("bundles/candidate"))
                        .read()
                        .passed())
                .isTrue();
        assertThat(new BundleReader(saved.folder().resolve("bundles/baseline"))
                        .read()
                        .passed())
                .isFalse();
    }

    @Test
    void theLatestJudgementIsTheNewestWholeOne() throws IOException {
        assertThat(store.latest(root)).isEmpty();
        SavedJudgement saved = save(null, SampleJudgements.of());
        Files.createDirectory(saved.folder().resolveSibling("99991231-235959-unfinished"));

        assertThat(store.latest(root)).contains(saved);
    }

    @Test
    void aKnownJudgementIsNotReadAgainAndLeavesWithItsFolder() throws IOException {
        SavedJudgement saved = save(null, SampleJudgements.of());
        assertThat(store.list(root, List.of(saved))).singleElement().isSameAs(saved);

        Files.move(saved.folder(), root.resolve("elsewhere"));

        assertThat(store.list(root, List.of(saved))).isEmpty();
    }

    @Test
    void theHistoryIsInvisibleToGit() throws IOException, InterruptedException {
        assertThat(new ProcessBuilder("git", "init", "-q")
                        .directory(root.toFile())
                        .start()
                        .waitFor())
                .isZero();
        save(null, SampleJudgements.of());

        Process status = new ProcessBuilder("git", "status", "--porcelain")
                .directory(root.toFile())
                .start();

        assertThat(status.getInputStream()).isEmpty();
        assertThat(status.waitFor()).isZero();
    }

    @Test
    void aDamagedFolderIsLeftOutOfTheListAndNamedWhenOpened() throws IOException {
        SavedJudgement whole = save(null, SampleJudgements.of());
        Path damaged = save(null, SampleJudgements.of(SUITE_FAILS)).folder();
        Path file = damaged.resolve("judgement.json");
        Files.writeString(file, Files.readString(file).replace("\"verdict\":\"failed\"", "\"verdict\":\"odd\""));

        assertThat(store.list(root)).containsExactly(whole);
        assertThatThrownBy(() -> store.open(damaged))
                .isInstanceOf(UserError.class)
                .hasMessageContainingAll("damaged", "odd");
    }

    @Test
    void resultsAreNeverOverwritten() throws IOException {
        Path reports = Files.createDirectory(root.resolve("reports"));
        Path unrelated = Files.writeString(reports.resolve("notes.txt"), "mine");
        store.checkDestination(root, reports);
        save(reports, SampleJudgements.of());

        assertThatThrownBy(() -> store.checkDestination(root, reports)).hasMessageContaining("already holds results");
        assertThatThrownBy(() -> store.checkDestination(root, unrelated.resolve("below")))
                .hasMessageContaining("is not a folder");
        assertThat(unrelated).hasContent("mine");
    }

    @Test
    void shardsMergeIntoOneFolderLikeAnyOther() {
        Row same = time("a", Verdict.SAME, 1);
        Row slower = time("b", Verdict.SLOWER, 1.5);
        List<Path> shards = List.of(
                shard("two", 2, 3, slower, SUITE_FAILS), shard("one", 1, 3, same, SUITE_FAILS), shard("three", 3, 3));

        SavedJudgement merged = store.merge(root, root.resolve("all"), shards);

        assertThat(store.open(root.resolve("all")).judgement())
                .isEqualTo(SampleJudgements.of(same, SUITE_FAILS, slower));
        assertThat(Outcome.of(merged.judgement())).isEqualTo(Outcome.REGRESSED);
        assertThat(store.samples(merged, Side.CANDIDATE)).containsKeys(same.id(), slower.id());
        assertThat(store.workloadSource(merged, slower)).isPresent();
    }

    @Test
    void mergeRefusesAnythingButAllShardsOfOneRun() throws IOException {
        Row row = time("a", Verdict.SAME, 1);
        Path one = shard("one", 1, 2, row);
        Path elsewhere = shard("elsewhere", 2, 2);
        Path file = elsewhere.resolve("judgement.json");
        Files.writeString(file, Files.readString(file).replace("a".repeat(40), "c".repeat(40)));
        Path damaged = shard("damaged", 2, 2);
        Files.writeString(damaged.resolve("bundles/candidate/artifacts.json"), "{}\n");

        Map.of(
                        "Missing shards: 2/2", List.of(one),
                        "Shard 1 is given twice", List.of(one, one),
                        "number of shards", List.of(one, shard("of three", 2, 3)),
                        "The baseline is", List.of(one, elsewhere),
                        "The case a is in both", List.of(one, shard("overlap", 2, 2, row)),
                        "artifacts.json has changed", List.of(one, damaged),
                        "holds no judgement.json", List.of(one, root))
                .forEach((cause, shards) -> assertThatThrownBy(() -> store.merge(root, root.resolve("all"), shards))
                        .isInstanceOf(UserError.class)
                        .hasMessageContaining(cause));
        assertThat(root.resolve("all")).doesNotExist();
    }
}
