package perfchecker.core.paired;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import perfchecker.core.Job;
import perfchecker.core.cases.CaseId;
import perfchecker.core.cases.Matchup;
import perfchecker.core.judge.Estimate;
import perfchecker.core.judge.Row;
import perfchecker.core.measure.Metric;
import perfchecker.core.measure.Status;
import perfchecker.core.report.Units;

/// Measures pairs until every case is decided or the budget is spent.
///
/// Screening clears cases or names suspects. Only confirmation, on new data, can say `slower` or `faster`, and its
/// suspects share the run's error rate.
public final class Tournament {
    /// The chance that a run calls anything changed whose true change lies within the tolerance.
    public static final double ERROR_RATE = 0.01;

    private static final Duration DEFAULT_BUDGET = Duration.ofMinutes(10);
    private static final int FIRST_PAIRS_IN_DEFAULT_BUDGET = 15;
    private static final double SCREENING_SHARE_WITH_SUSPECTS = 0.5;

    /// How to judge.
    ///
    /// @param budget null for the default, which grows with the cost of the first pair
    /// @param errorRate this tournament's share of [#ERROR_RATE]
    public record Rules(
            Set<Metric> metrics,
            Tolerance tolerance,
            @Nullable Duration budget,
            double errorRate) {}

    private final PairSource source;
    private final Rules rules;
    private final Job job;
    private final InstantSource clock;
    private final List<CaseTrial> trials;
    private Instant start;
    private final Forecast forecast = new Forecast();
    private @Nullable Duration budget;

    public Tournament(List<Matchup> matchups, PairSource source, Rules rules, Job job, InstantSource clock) {
        this.source = source;
        this.rules = rules;
        this.job = job;
        this.clock = clock;
        this.trials = matchups.stream()
                .map(matchup -> new CaseTrial(matchup, rules.metrics, rules.tolerance))
                .toList();
        this.start = clock.instant();
        this.budget = rules.budget;
    }

    /// The cases as they stand, also after [#run] was cancelled.
    public List<CaseTrial> trials() {
        return trials;
    }

    public List<Row> rows() {
        return trials.stream().flatMap(trial -> trial.rows().stream()).toList();
    }

    public boolean isOutOfTime() {
        return hasSpent(1);
    }

    public void run() {
        screen();
        confirm();
    }

    /// Measures a few pairs for an estimate, and seeks no verdict.
    public void glance(int pairs) {
        for (int pair = 1; pair <= pairs; pair++) {
            measure(
                    trials.stream().filter(trial -> trial.failure().isEmpty()).toList(),
                    Stage.SCREENING,
                    "Pair " + pair);
        }
    }

    private void screen() {
        for (int pair = 1; !hasSpent(suspects().isEmpty() ? 1 : SCREENING_SHARE_WITH_SUSPECTS); pair++) {
            List<CaseTrial> open = trials.stream()
                    .filter(trial -> trial.pairsWanted(Stage.SCREENING) > 0)
                    .toList();
            if (open.isEmpty()) {
                return;
            }
            String activity = "Pair %d: %d of %d cases open".formatted(pair, open.size(), trials.size());
            Map<Boolean, List<CaseTrial>> byIsolation =
                    open.stream().collect(Collectors.partitioningBy(CaseTrial::isIsolated));
            measure(byIsolation.getOrDefault(false, List.of()), Stage.SCREENING, activity);
            for (CaseTrial isolated : byIsolation.getOrDefault(true, List.of())) {
                measure(List.of(isolated), Stage.SCREENING, activity);
            }
            if (budget == null) {
                budget =
                        Collections.max(List.of(DEFAULT_BUDGET, elapsed().multipliedBy(FIRST_PAIRS_IN_DEFAULT_BUDGET)));
            }
        }
    }

    /// One suspect after another, slowest first: a short budget then proves some, not half of each.
    private void confirm() {
        List<MetricTrial> suspects = suspects();
        suspects.forEach(suspect -> suspect.accuse(rules.errorRate / suspects.size()));
        for (CaseTrial trial : trials.stream()
                .sorted(Comparator.comparingDouble(Tournament::worstRatio).reversed())
                .toList()) {
            for (int pair = 1; trial.pairsWanted(Stage.CONFIRMATION) > 0 && !isOutOfTime(); pair++) {
                String activity =
                        "Confirming %s: pair %d".formatted(trial.matchup().id().label(), pair);
                measure(List.of(trial), Stage.CONFIRMATION, activity);
            }
        }
    }

    private List<MetricTrial> suspects() {
        return trials.stream()
                .flatMap(trial -> trial.metrics().stream())
                .filter(metric -> metric.suspicion().isPresent())
                .toList();
    }

    private static double worstRatio(CaseTrial trial) {
        return trial.metrics().stream()
                .flatMap(metric -> metric.estimate().stream())
                .mapToDouble(Estimate::ratio)
                .max()
                .orElse(1);
    }

    private void measure(List<CaseTrial> group, Stage stage, String activity) {
        if (group.isEmpty() || isOutOfTime()) {
            return;
        }
        job.cancellation().throwIfRequested();
        job.progress().accept(forecast.progress(activity, trials, rows(), elapsed(), budget));
        Instant pairStart = clock.instant();
        List<Matchup> matchups = group.stream().map(CaseTrial::matchup).toList();
        Map<CaseId, PairOutcome> outcomes = source.measure(matchups, stage, this::isOutOfTime);
        Duration took = Duration.between(pairStart, clock.instant());
        if (outcomes.values().stream().anyMatch(Tournament::timedOut)) {
            // A case that hangs costs only its own row, not the budget of the others.
            start = start.plus(took);
        } else {
            forecast.record(stage, group.size(), took);
        }
        for (CaseTrial trial : group) {
            PairOutcome outcome = outcomes.get(trial.matchup().id());
            if (outcome != null) {
                trial.add(outcome, stage, group.size() == 1);
            }
        }
        job.log().accept(summary(activity, took, matchups, outcomes));
    }

    private static String summary(
            String activity, Duration took, List<Matchup> matchups, Map<CaseId, PairOutcome> outcomes) {
        var line = new StringJoiner(", ", activity + " (" + Units.time((double) took.toNanos()) + "): ", "");
        for (Matchup matchup : matchups) {
            if (outcomes.get(matchup.id()) instanceof PairOutcome.Measured measured) {
                String change = Units.change(
                        Math.exp(measured.rounds().reduce(Metric.TIME).logRatio()));
                line.add("%s %s in %d rounds"
                        .formatted(
                                matchup.id().label(), change, measured.rounds().count()));
            }
        }
        return line.toString();
    }

    private static boolean timedOut(PairOutcome outcome) {
        return outcome instanceof PairOutcome.Failed failed && failed.failure().status() == Status.TIMEOUT;
    }

    private boolean hasSpent(double share) {
        return budget != null && elapsed().toMillis() >= share * budget.toMillis();
    }

    private Duration elapsed() {
        return Duration.between(start, clock.instant());
    }
}
