package perfchecker.app.usecase.compare;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import perfchecker.core.CancelledException;
import perfchecker.core.Job;
import perfchecker.core.cases.CaseId;
import perfchecker.core.cases.Catalog;
import perfchecker.core.cases.Matchup;
import perfchecker.core.cases.Selection;
import perfchecker.core.cases.Workload;
import perfchecker.core.judge.Evidence;
import perfchecker.core.judge.JudgeRequest;
import perfchecker.core.judge.Judgement;
import perfchecker.core.judge.Row;
import perfchecker.core.judge.Shard;
import perfchecker.core.judge.Side;
import perfchecker.core.judge.Verdict;
import perfchecker.core.measure.Measurement;
import perfchecker.core.measure.Metric;
import perfchecker.core.paired.Tournament;
import perfchecker.core.revision.Checkout;
import perfchecker.core.revision.Revision;
import perfchecker.core.source.FileTree;
import perfchecker.core.suite.Suite;
import perfchecker.julia.control.Both;
import perfchecker.julia.control.PreparedRevision;
import perfchecker.julia.environment.DependencyChanges;

/// One judgement, from the chosen revisions to what is saved.
final class JudgeRun {
    static final String NO_CASES =
            "The package declares no cases. Add %s, %s or %s, or measure one call with --expr, or its test items with --items."
                    .formatted(Catalog.USUAL_PATH, Suite.USUAL_PATH, Workload.SuiteLeaf.FILE);

    private final Instant startedAt = Instant.now();
    private final Engine engine;
    private final Checkout checkout;
    private final JudgeRequest request;
    private final Job job;
    private final Contest contest;
    private final Measurand measurand;

    /// Null unless test items are measured.
    private final @Nullable ItemCases items;

    /// All that a judgement saves.
    record Result(Judgement judgement, Both<Evidence> evidence, Map<String, String> workloadSources) {}

    JudgeRun(Engine engine, Checkout checkout, JudgeRequest request, Job job) {
        this.engine = engine;
        this.checkout = checkout;
        this.request = request;
        this.job = job;
        Contest usual = Contest.of(checkout, request);
        Revision author = usual.sides().on(usual.author());
        var selection = new Selection(request.cases());
        boolean namesItems = !request.cases().isEmpty()
                && request.cases().stream().allMatch(name -> ItemCases.isLabel(name, author, checkout.paths()));
        this.items = request.items() || namesItems ? ItemCases.in(author, checkout.paths(), engine, job) : null;
        this.measurand = items == null
                ? Measurand.ofCases(usual.workloads(), selection, request.expression())
                : Measurand.ofItems(author, items, selection, checkout.paths());
        this.contest = usual.running(measurand.workloads());
    }

    private Optional<BaselineCases> baselineCases() {
        Revision baseline = contest.sides().baseline();
        if (items != null) {
            return Optional.of(BaselineCases.ofItems(
                    baseline, checkout.paths(), ItemCases.in(baseline, checkout.paths(), engine, job)));
        }
        return measurand.isOwnCases() && request.implementations().isEmpty()
                ? Optional.of(
                        BaselineCases.find(engine, checkout, baseline, contest.workloads(), request.options(), job))
                : Optional.empty();
    }

    /// An item that was merely not selected is not gone.
    private Set<CaseId> possiblyRemoved(BaselineCases baselineCases) {
        Set<CaseId> ids = baselineCases.ids();
        if (items != null) {
            ids.removeIf(request.cases().isEmpty() ? items.ids()::contains : _ -> true);
        }
        return ids;
    }

    Result run() {
        Optional<BaselineCases> baselineCases = baselineCases();
        try (Arena arena = measurand.open(engine, checkout.paths(), contest.files(), request.options(), job)) {
            try {
                return judgeIn(arena, baselineCases);
            } finally {
                arena.requireIntact();
            }
        }
    }

    private Result judgeIn(Arena arena, Optional<BaselineCases> baselineCases) {
        Set<CaseId> earlierIds = baselineCases.map(this::possiblyRemoved).orElse(Set.of());
        List<Entry> all = arena.entries(measurand.query(request.implementations(), request.latency(), earlierIds));
        List<Entry> entries = shareOf(all);
        Tournament tournament = arena.tournament(
                Entry.matchups(entries),
                EnumSet.allOf(Metric.class),
                Tournament.ERROR_RATE / request.shard().count());
        boolean cancelled = !runToEnd(tournament);

        List<Row> rows = rows(entries, tournament, baselineCases);
        List<String> notes = all.isEmpty() ? List.of(NO_CASES) : notes(arena, tournament, rows);
        PreparedRevision candidate = arena.revisions().candidate();
        var judgement = new Judgement(
                candidate.environment().packageName(),
                arena.describe(Side.BASELINE, contest.sides().baseline().description()),
                arena.describe(Side.CANDIDATE, contest.sides().candidate().description()),
                request.options().tolerance(),
                request.shard(),
                candidate.runtime().version(),
                startedAt,
                Duration.between(startedAt, Instant.now()),
                cancelled,
                notes,
                rows);
        return new Result(judgement, Both.of(side -> evidence(side, arena, tournament)), sources(rows));
    }

    private List<Entry> shareOf(List<Entry> entries) {
        Shard shard = request.shard();
        return IntStream.range(0, entries.size())
                .filter(index -> index % shard.count() == shard.index() - 1)
                .mapToObj(entries::get)
                .toList();
    }

    private static boolean runToEnd(Tournament tournament) {
        try {
            tournament.run();
            return true;
        } catch (CancelledException _) {
            return false;
        }
    }

    private List<Row> rows(List<Entry> entries, Tournament tournament, Optional<BaselineCases> baselineCases) {
        Map<CaseId, List<Row>> measured = tournament.rows().stream().collect(Collectors.groupingBy(Row::id));
        var rows = new ArrayList<Row>();
        for (Entry entry : entries) {
            switch (entry) {
                case Entry.Settled(Row row) -> rows.add(row);
                case Entry.Measurable(Matchup matchup, var _) -> {
                    boolean unknownToBaseline = baselineCases
                            .filter(cases -> cases.lacks(matchup.candidate()))
                            .isPresent();
                    measured.getOrDefault(matchup.id(), List.of())
                            .forEach(row -> rows.add(finished(row, unknownToBaseline)));
                }
            }
        }
        return rows;
    }

    private Row finished(Row row, boolean unknownToBaseline) {
        boolean isNew = unknownToBaseline && row.failedSide() == Side.BASELINE;
        var notes = new ArrayList<>(row.notes());
        if (row.metric() == Metric.TIME && !isNew) {
            contest.noteOn(row.source()).ifPresent(notes::add);
        }
        return new Row(
                row.id(),
                row.metric(),
                isNew ? Verdict.NEW : row.verdict(),
                row.correctness(),
                row.collector(),
                row.estimate(),
                isNew ? null : row.failedSide(),
                notes,
                row.source());
    }

    private List<String> notes(Arena arena, Tournament tournament, List<Row> rows) {
        var notes = new ArrayList<>(request.expression() == null ? contest.notes() : List.of());
        notes.addAll(measurand.notes());
        notes.addAll(DependencyChanges.between(
                arena.revisions().baseline().environment(),
                arena.revisions().candidate().environment()));
        if (arena.wasJuliaReplaced()) {
            notes.add("Julia was replaced during the run, so its pairs may be of two versions. Run it again.");
        }
        if (tournament.isOutOfTime() && rows.stream().anyMatch(row -> row.verdict() == Verdict.UNDECIDED)) {
            notes.add("The budget ran out before every case was decided. A larger one may decide the rest.");
        }
        return notes;
    }

    private Evidence evidence(Side side, Arena arena, Tournament tournament) {
        PreparedRevision revision = arena.revisions().on(side);
        List<Measurement> measurements = tournament.trials().stream()
                .flatMap(trial -> trial.measurement(side).stream())
                .toList();
        return new Evidence(
                checkout.paths().top(),
                revision.runtime(),
                revision.threads(),
                revision.environment().provenance(),
                measurements);
    }

    private Map<String, String> sources(List<Row> rows) {
        FileTree files = contest.workloads().origin().files();
        var sources = new TreeMap<String, String>();
        rows.stream()
                .map(Row::source)
                .filter(Objects::nonNull)
                .distinct()
                .forEach(source ->
                        files.readText(checkout.paths().of(source)).ifPresent(text -> sources.put(source, text)));
        return sources;
    }
}
