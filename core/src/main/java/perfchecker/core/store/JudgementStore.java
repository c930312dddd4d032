package perfchecker.core.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perfchecker.core.AtomicFiles;
import perfchecker.core.UserError;
import perfchecker.core.bundle.Bundle;
import perfchecker.core.bundle.BundleReader;
import perfchecker.core.bundle.BundleWriter;
import perfchecker.core.bundle.JudgedBundle;
import perfchecker.core.cases.CaseId;
import perfchecker.core.judge.Evidence;
import perfchecker.core.judge.Judgement;
import perfchecker.core.judge.Row;
import perfchecker.core.judge.SavedJudgement;
import perfchecker.core.judge.Side;
import perfchecker.core.measure.Samples;
import perfchecker.core.usecase.History;
import perfchecker.core.usecase.History.Fact;

/// Saves judgements as report folders, and reads them back.
public final class JudgementStore implements History {
    /// Where a package keeps its judgements, relative to the package folder.
    public static final String HISTORY_PATH = "perf/results/workbench";

    private static final DateTimeFormatter FOLDER_TIME =
            DateTimeFormatter.ofPattern("uuuuMMdd-HHmmss", Locale.ROOT).withZone(ZoneOffset.UTC);

    /// Refuses a folder that holds results or cannot be written, so that no measuring is wasted on it.
    public void checkDestination(Path root, @Nullable Path reports) {
        if (reports == null) {
            ResultFolders.requireWritable(root.resolve(HISTORY_PATH));
        } else {
            new ReportFolder(reports).requireVacant();
        }
    }

    /// Writes both bundles and the reports.
    ///
    /// @param reports null for a new folder in the history of the package at `root`
    /// @param workloadSources the text of each workload file as it was measured, by [Row#source]
    public SavedJudgement save(
            Path root,
            @Nullable Path reports,
            Judgement judgement,
            Evidence baseline,
            Evidence candidate,
            Map<String, String> workloadSources) {
        ReportFolder folder = destination(root, reports, judgement);
        List<Bundle> bundles = Stream.of(Side.values())
                .parallel()
                .map(side -> JudgedBundle.of(judgement, side, side.pick(baseline, candidate)))
                .toList();
        BundleWriter.write(bundles.getFirst(), folder.bundle(Side.BASELINE));
        try {
            BundleWriter.write(bundles.getLast(), folder.bundle(Side.CANDIDATE));
            return folder.writeReports(judgement, workloadSources);
        } catch (UserError e) {
            folder.vacate();
            throw e;
        }
    }

    /// Combines the report folders of all the shards of a run into one.
    public SavedJudgement merge(Path root, @Nullable Path reports, List<Path> shardFolders) {
        List<SavedJudgement> shards =
                Shards.inOrder(shardFolders.stream().map(this::open).toList());
        Judgement merged = Shards.combine(shards);
        var workloadSources = new LinkedHashMap<String, String>();
        for (SavedJudgement shard : shards) {
            var source = new ReportFolder(shard.folder());
            workloadSources.putAll(source.workloadSources());
            // A damaged shard is refused before anything is written.
            Stream.of(Side.values()).forEach(side -> new BundleReader(source.bundle(side)).verify());
        }
        ReportFolder folder = destination(root, reports, merged);
        for (SavedJudgement shard : shards) {
            for (Side side : Side.values()) {
                var reader = new BundleReader(new ReportFolder(shard.folder()).bundle(side));
                BundleWriter.write(
                        reader.read(),
                        folder.shardBundle(side, shard.judgement().shard().index()));
            }
        }
        return folder.writeReports(merged, workloadSources);
    }

    /// A folder that is unfinished or damaged is left out; [#open] names its problem.
    @Override
    public List<SavedJudgement> list(Path root, List<SavedJudgement> known) {
        var byFolder = new HashMap<Path, SavedJudgement>();
        known.forEach(saved -> byFolder.put(saved.folder(), saved));
        return ResultFolders.children(root.resolve(HISTORY_PATH)).parallelStream()
                .flatMap(folder -> byFolder.containsKey(folder) ? Stream.of(byFolder.get(folder)) : openIfWhole(folder))
                .sorted(Comparator.comparing(
                                (SavedJudgement saved) -> saved.judgement().startedAt())
                        .reversed())
                .toList();
    }

    /// Our names begin with the time. A history that cannot be read has no latest; [#list] names its problem.
    @Override
    public Optional<SavedJudgement> latest(Path root) {
        Path history = root.resolve(HISTORY_PATH);
        List<Path> folders = Files.isReadable(history) ? ResultFolders.children(history) : List.of();
        return folders.reversed().stream()
                .filter(folder -> folder.getFileName().toString().matches("\\d{8}-\\d{6}-.*"))
                .flatMap(this::openIfWhole)
                .findFirst();
    }

    @Override
    public SavedJudgement open(Path folder) {
        return new ReportFolder(folder.toAbsolutePath().normalize()).read();
    }

    @Override
    public Map<CaseId, Samples> samples(SavedJudgement saved, Side side) {
        var samples = new LinkedHashMap<CaseId, Samples>();
        bundles(saved, side).forEach(bundle -> samples.putAll(JudgedBundle.samples(bundle.read())));
        return samples;
    }

    @Override
    public List<Fact> provenance(SavedJudgement saved, Side side) {
        return bundles(saved, side)
                .flatMap(bundle -> ProvenanceFacts.of(bundle.manifest()).stream())
                .distinct()
                .toList();
    }

    @Override
    public Optional<String> workloadSource(SavedJudgement saved, Row row) {
        return Optional.ofNullable(row.source())
                .map(source ->
                        new ReportFolder(saved.folder()).workloadSources().get(source));
    }

    private static Stream<BundleReader> bundles(SavedJudgement saved, Side side) {
        return new ReportFolder(saved.folder()).bundles(side).stream().map(BundleReader::new);
    }

    private Stream<SavedJudgement> openIfWhole(Path folder) {
        try {
            return Stream.of(open(folder));
        } catch (UserError _) {
            return Stream.empty();
        }
    }

    private static ReportFolder destination(Path root, @Nullable Path reports, Judgement judgement) {
        Path path = reports == null ? newHistoryFolder(root, "", judgement.startedAt()) : reports;
        var folder = new ReportFolder(path.toAbsolutePath().normalize());
        folder.requireVacant();
        return folder;
    }

    /// Makes Git ignore the package's history, if results are about to go there.
    public static void ignoreHistoryIfItHolds(Path root, Path results) {
        Path history = root.resolve(HISTORY_PATH);
        Path ignoreFile = history.resolve(".gitignore");
        if (results.startsWith(history) && !Files.exists(ignoreFile)) {
            AtomicFiles.writeString(ignoreFile, "*\n");
        }
    }

    /// A name for a new folder in a part of the package's history.
    public static Path newHistoryFolder(Path root, String part, Instant time) {
        Path history = root.resolve(HISTORY_PATH);
        ignoreHistoryIfItHolds(root, history);
        String unique = UUID.randomUUID().toString().substring(0, 6);
        return history.resolve(part).resolve(FOLDER_TIME.format(time) + "-" + unique);
    }
}
