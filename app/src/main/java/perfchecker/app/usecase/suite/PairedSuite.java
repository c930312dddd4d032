package perfchecker.app.usecase.suite;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import perfchecker.app.usecase.compare.Engine;
import perfchecker.core.Job;
import perfchecker.core.UserError;
import perfchecker.core.campaign.Gain;
import perfchecker.core.campaign.Paired;
import perfchecker.core.cases.Case;
import perfchecker.core.cases.CaseId;
import perfchecker.core.cases.Collector;
import perfchecker.core.cases.Matchup;
import perfchecker.core.cases.Workload;
import perfchecker.core.json.Json;
import perfchecker.core.judge.Evidence;
import perfchecker.core.judge.JudgedRevision;
import perfchecker.core.judge.Judgement;
import perfchecker.core.judge.MeasureOptions;
import perfchecker.core.judge.Row;
import perfchecker.core.judge.Shard;
import perfchecker.core.judge.Side;
import perfchecker.core.judge.Verdict;
import perfchecker.core.measure.Correctness;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.core.measure.Measurement;
import perfchecker.core.measure.Metric;
import perfchecker.core.paired.Tolerance;
import perfchecker.core.paired.Tournament;
import perfchecker.core.profile.CallProfile;
import perfchecker.core.profile.ProfileDifference;
import perfchecker.core.profile.ProfileFiles;
import perfchecker.core.profile.ProfileKind;
import perfchecker.core.profile.Recording;
import perfchecker.core.store.JudgementStore;
import perfchecker.core.suite.Plan;
import perfchecker.core.suite.PlannedRun;
import perfchecker.core.suite.Planner;
import perfchecker.core.suite.TargetKind;
import perfchecker.git.LineDiff;
import perfchecker.julia.control.Both;
import perfchecker.julia.control.PairController;
import perfchecker.julia.control.PreparedRevision;
import perfchecker.julia.environment.DependencyChanges;
import tools.jackson.databind.JsonNode;

/// Judges the timed runs of a suite between two Julias, in pairs of processes, and profiles those that got worse.
final class PairedSuite {
    private final Instant startedAt = Instant.now();
    private final Engine engine;
    private final Both<JuliaRuntime> julias;
    private final Both<SuiteTasks> tasks;
    private final Path root;
    private final MeasureOptions options;
    private final Job job;
    private final List<Row> rows = new ArrayList<>();
    private final Both<List<Measurement>> measurements = Both.of(_ -> new ArrayList<>());
    private final Set<String> notes = new LinkedHashSet<>();
    private final List<Gain> gains = new ArrayList<>();

    /// What one pair of processes can serve.
    private record Venue(Both<PreparedTargets.Ready> targets, String packageName, int threads) {}

    PairedSuite(
            Engine engine,
            Both<JuliaRuntime> julias,
            Both<SuiteTasks> tasks,
            Path root,
            MeasureOptions options,
            Job job) {
        this.engine = engine;
        this.julias = julias;
        this.tasks = tasks;
        this.root = root;
        this.options = options;
        this.job = job;
    }

    /// Saves the judgement and the profiles in the history of the root.
    Paired judge() {
        Map<Venue, List<Matchup>> venues = arrange();
        venues.forEach((venue, matchups) -> judge(venue, matchups, Tournament.ERROR_RATE / venues.size()));
        Optional<Venue> first = venues.keySet().stream().findFirst();
        JsonNode source = first.<JsonNode>map(
                        venue -> venue.targets.candidate().code().provenance())
                .orElse(Json.object());
        Plan plan = tasks.candidate().plan();
        var measured = new JudgedRevision(
                venues.size() == 1 ? Json.text(source, "target_label") : plan.suite(),
                venues.size() == 1 ? Json.text(source, "revision") : "",
                "",
                false,
                venues.size() == 1 && source.path("dirty").booleanValue(false),
                "");
        var judgement = new Judgement(
                plan.suite(),
                measured.under(julias.baseline()),
                measured.under(julias.candidate()),
                options.tolerance(),
                Shard.WHOLE,
                julias.candidate().version(),
                startedAt,
                Duration.between(startedAt, Instant.now()),
                false,
                List.copyOf(notes),
                rows);
        Both<Evidence> evidence = Both.of(side -> new Evidence(
                root,
                julias.on(side),
                first.map(Venue::threads).orElse(1),
                first.map(venue -> venue.targets.on(side).environment().provenance())
                        .orElse(null),
                measurements.on(side)));
        return new Paired(
                new JudgementStore().save(root, null, judgement, evidence.baseline(), evidence.candidate(), Map.of()),
                gains);
    }

    /// Groups the runs that both Julias can measure, and gives each of the others its row.
    private Map<Venue, List<Matchup>> arrange() {
        Map<List<String>, Planner.Assignment> earlier =
                tasks.baseline().assignments().stream().collect(Collectors.toMap(one -> key(one.run()), one -> one));
        List<Planner.Assignment> timed = tasks.candidate().assignments().stream()
                .filter(one -> one.feature().timingCollector().isPresent())
                .toList();
        boolean onePackage =
                timed.stream().map(one -> one.run().packageId()).distinct().count() == 1;
        boolean oneTarget =
                timed.stream().map(one -> one.run().label()).distinct().count() == 1;
        var venues = new LinkedHashMap<Venue, List<Matchup>>();
        for (Planner.Assignment after : timed) {
            PlannedRun run = after.run();
            var id = new CaseId(
                    (onePackage ? "" : run.packageId() + "/") + run.feature(),
                    oneTarget ? CaseId.DEFAULT_IMPLEMENTATION : run.label());
            Planner.Assignment before = earlier.get(key(run));
            if (before != null && before.run().ready() && run.ready()) {
                enter(
                        id,
                        new Both<>(
                                tasks.baseline().of(before), tasks.candidate().of(after)),
                        venues);
            } else if (run.ready()) {
                settle(id, Verdict.NEW, "The suite does not run it under the baseline Julia.");
            } else if (before != null && before.run().ready()) {
                settle(id, Verdict.REMOVED, "The suite does not run it under the candidate Julia.");
            }
        }
        return venues;
    }

    private static List<String> key(PlannedRun run) {
        return List.of(run.packageId(), run.feature(), run.label());
    }

    private void enter(CaseId id, Both<Task> both, Map<Venue, List<Matchup>> venues) {
        for (Side side : Side.values()) {
            if (both.on(side) instanceof Task.Settled settled) {
                settle(id, Verdict.UNAVAILABLE, "Under Julia " + julias.on(side).version() + ": " + settled.cause());
                return;
            }
        }
        Both<Task.Due> due = Both.of(side -> (Task.Due) both.on(side));
        Collector collector = due.baseline().collector() == due.candidate().collector()
                ? due.candidate().collector()
                : Collector.TIMER;
        var venue = new Venue(
                Both.of(side -> due.on(side).target()),
                due.candidate().run().packageName(),
                due.candidate().launch().threads());
        Both<Case> cases = Both.of(side -> new Case.WarmOperation(id, shared(due.on(side)), collector));
        venues.computeIfAbsent(venue, _ -> new ArrayList<>()).add(new Matchup(id, cases.baseline(), cases.candidate()));
    }

    /// The workload as one of several in a process, from the target's copy where that has the same file.
    private static Workload shared(Task.Due due) {
        Workload.FeatureFile own = due.workload();
        Sources.Code code = due.target().code();
        Path source = own.source();
        if (source.startsWith(code.checkout()) && due.run().kind().equals(TargetKind.DEV.key())) {
            Path copy = code.export().resolve(code.checkout().relativize(source));
            source = Files.exists(copy) ? code.packageFolder().relativize(copy) : source;
        }
        return new Workload.FeatureFile(source, own.feature(), own.options(), false);
    }

    private void settle(CaseId id, Verdict verdict, String cause) {
        rows.add(new Row(
                id, Metric.TIME, verdict, Correctness.NOT_CHECKED, Collector.TIMER, null, null, List.of(cause), null));
    }

    private void judge(Venue venue, List<Matchup> matchups, double errorRate) {
        Both<PreparedRevision> revisions = Both.of(side -> {
            PreparedTargets.Ready target = venue.targets.on(side);
            return new PreparedRevision(
                    julias.on(side),
                    target.code().export(),
                    target.code().packageFolder(),
                    target.environment(),
                    venue.threads);
        });
        notes.addAll(DependencyChanges.between(
                revisions.baseline().environment(), revisions.candidate().environment()));
        Tolerance tolerance = Tolerance.of(options.tolerance());
        try (var controller = new PairController(
                engine.workers(),
                revisions,
                tasks.candidate().collectorPackages(),
                tolerance,
                options.timeout(),
                job)) {
            controller.precompile();
            var rules = new Tournament.Rules(EnumSet.allOf(Metric.class), tolerance, options.budget(), errorRate);
            var tournament = new Tournament(matchups, controller, rules, job, InstantSource.system());
            tournament.run();
            rows.addAll(tournament.rows());
            for (Side side : Side.values()) {
                tournament.trials().forEach(trial -> trial.measurement(side).ifPresent(measurements.on(side)::add));
            }
            for (Matchup matchup : matchups) {
                worsened(matchup.id()).forEach(kind -> profile(controller, venue, matchup, kind));
            }
        }
    }

    private Stream<ProfileKind> worsened(CaseId id) {
        return rows.stream()
                .filter(row -> row.id().equals(id) && row.verdict() == Verdict.SLOWER)
                .map(row -> row.metric() == Metric.TIME ? ProfileKind.CPU : ProfileKind.ALLOC)
                .distinct();
    }

    /// A profile that fails costs only its lines, and not the verdicts.
    private void profile(PairController controller, Venue venue, Matchup matchup, ProfileKind kind) {
        String label = matchup.id().label();
        // A collector's own code would only crowd the samples.
        Both<Case> plain = Both.of(side -> new Case.WarmOperation(
                matchup.id(), ((Case.WarmOperation) matchup.on(side)).workload(), Collector.TIMER));
        try {
            Map<Side, Recording> recordings = controller.profile(
                    new Matchup(matchup.id(), plain.baseline(), plain.candidate()), kind, List.of(Side.values()));
            Both<CallProfile> profiles = Both.of(side -> {
                PreparedTargets.Ready target = venue.targets.on(side);
                Path folder = target.environment()
                        .folderOf(venue.packageName)
                        .orElse(target.code().packageFolder());
                return requireNonNull(recordings.get(side))
                        .toProfile(
                                label + " · " + kind.key() + " · Julia "
                                        + julias.on(side).version(),
                                folder,
                                folder);
            });
            ProfileFiles.save(root, profiles.candidate(), profiles.baseline(), label + "-" + kind.key());
            gains.addAll(
                    Gain.of(label, ProfileDifference.of(profiles.baseline(), profiles.candidate(), LineDiff::between)));
        } catch (UserError e) {
            notes.add(label + " has no lines to show. " + e.getMessage());
        }
    }
}
