package perfchecker.app.usecase.compare;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import perfchecker.core.Job;
import perfchecker.core.Progress;
import perfchecker.core.UserError;
import perfchecker.core.cases.CaseId;
import perfchecker.core.cases.Collector;
import perfchecker.core.cases.Matchup;
import perfchecker.core.cases.Selection;
import perfchecker.core.judge.MeasureOptions;
import perfchecker.core.judge.Row;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.core.measure.Metric;
import perfchecker.core.paired.PairOutcome;
import perfchecker.core.paired.Robust;
import perfchecker.core.paired.Stage;
import perfchecker.core.revision.Checkout;
import perfchecker.core.source.PackageFolder;
import perfchecker.core.source.Repository;
import perfchecker.core.usecase.Doctor;
import perfchecker.git.GitRepository;
import perfchecker.julia.control.Availability;
import perfchecker.julia.control.Both;
import perfchecker.julia.environment.Environment;

/// Checks each thing that measuring needs, then compares the work tree with itself.
public final class SetUpDoctor implements Doctor {
    private static final int PAIRS = 8;

    private final Engine engine;

    public SetUpDoctor(Engine engine) {
        this.engine = engine;
    }

    @Override
    public Report examine(Path folder, MeasureOptions options, Job job) {
        var checks = new ArrayList<Check>();
        Optional<JuliaRuntime> julia =
                check(checks, "Julia", engine.julia(), found -> found.version() + " at " + found.executable());
        Optional<PackageFolder> found =
                check(checks, "Package", () -> PackageFolder.read(folder), it -> it.name() + " in " + it.root());
        Optional<Repository> opened =
                found.flatMap(it -> check(checks, "Git", () -> GitRepository.open(it.root()), SetUpDoctor::describe));
        if (opened.isEmpty()) {
            return new Report(checks, List.of());
        }
        try (Repository repository = opened.get()) {
            if (julia.isEmpty()) {
                return new Report(checks, List.of());
            }
            Supplier<Arena> opening = () -> {
                var checkout = new Checkout(repository, found.get().root());
                return new Arena(
                        engine,
                        checkout.paths(),
                        Both.of(_ -> checkout.workTree().files()),
                        new Arena.Needs(true),
                        options,
                        job);
            };
            Optional<Arena> ready = check(checks, "Environment", opening, SetUpDoctor::describe);
            return new Report(
                    checks, ready.map(arena -> examineCases(arena, checks, job)).orElse(List.of()));
        }
    }

    private static List<Sensitivity> examineCases(Arena opened, List<Check> checks, Job job) {
        try (Arena arena = opened) {
            List<Entry> entries = arena.entries(CaseQuery.of(Selection.ALL, null));
            String count = entries.isEmpty() ? JudgeRun.NO_CASES : entries.size() + " declared";
            checks.add(new Check("Cases", !entries.isEmpty(), count));
            for (Entry entry : entries) {
                if (entry instanceof Entry.Settled(Row row)) {
                    checks.add(new Check(row.id().label(), false, String.join(" ", row.notes())));
                }
            }
            return compareWithItself(arena, Entry.matchups(entries), checks, job);
        }
    }

    private static List<Sensitivity> compareWithItself(
            Arena arena, List<Matchup> matchups, List<Check> checks, Job job) {
        var logRatios = new LinkedHashMap<Matchup, List<Double>>();
        matchups.forEach(matchup -> logRatios.put(matchup, new ArrayList<>()));
        for (int pair = 0; pair < PAIRS && !logRatios.isEmpty(); pair++) {
            String activity = "Comparing the package with itself: pair %d of %d".formatted(pair + 1, PAIRS);
            job.progress().accept(new Progress.Measuring(activity, (double) pair / PAIRS, null, List.of()));
            List<Matchup> open = List.copyOf(logRatios.keySet());
            // Confirmation draws each side's layout anew, so this is the noise that a change must beat.
            Map<CaseId, PairOutcome> outcomes = arena.controller().measure(open, Stage.CONFIRMATION, () -> false);
            for (Matchup matchup : open) {
                switch (outcomes.get(matchup.id())) {
                    case PairOutcome.Measured measured ->
                        requireNonNull(logRatios.get(matchup))
                                .add(measured.rounds().reduce(Metric.TIME).logRatio());
                    case PairOutcome.Failed failed -> {
                        checks.add(new Check(
                                matchup.id().label(), false, failed.failure().message()));
                        logRatios.remove(matchup);
                    }
                    case null -> {}
                }
            }
        }
        return logRatios.entrySet().stream()
                .filter(entry -> !entry.getValue().isEmpty())
                .map(entry -> sensitivity(entry.getKey().id(), entry.getValue()))
                .toList();
    }

    /// The test needs nearly every pair to agree, so a change must exceed the largest difference between equals.
    private static Sensitivity sensitivity(CaseId id, List<Double> logRatios) {
        double[] differences = logRatios.stream()
                .mapToDouble(value -> Math.expm1(Math.abs(value)))
                .toArray();
        return new Sensitivity(
                id,
                differences.length,
                Robust.median(differences),
                Arrays.stream(differences).max().orElseThrow());
    }

    private static <T> Optional<T> check(
            List<Check> checks, String name, Supplier<T> step, Function<T, String> describe) {
        try {
            T found = step.get();
            checks.add(new Check(name, true, describe.apply(found)));
            return Optional.of(found);
        } catch (UserError e) {
            checks.add(new Check(name, false, String.valueOf(e.getMessage())));
            return Optional.empty();
        }
    }

    private static String describe(Repository repository) {
        String place = repository.head().isEmpty()
                ? "no commit yet"
                : repository.currentBranch().map(branch -> "on " + branch).orElse("HEAD is detached");
        return repository.isShallow()
                ? place + "; a shallow clone, so older revisions need `git fetch --unshallow`"
                : place;
    }

    private static String describe(Arena arena) {
        Environment environment = arena.revisions().candidate().environment();
        return Arrays.stream(Collector.values())
                .filter(collector -> collector.takesTimings() && Availability.has(environment, collector))
                .map(Collector::key)
                .collect(Collectors.joining(", ", "ready; collectors: ", ""));
    }
}
