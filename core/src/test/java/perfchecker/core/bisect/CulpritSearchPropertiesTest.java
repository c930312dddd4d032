package perfchecker.core.bisect;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import perfchecker.core.Job;
import perfchecker.core.bisect.Bisection.Culprit;
import perfchecker.core.cases.CaseId;
import perfchecker.core.measure.Metric;
import perfchecker.core.source.Commit;

/// Searches random histories with branches, merges in both directions, broken commits and noisy looks.
class CulpritSearchPropertiesTest {
    private static final int RUNS = 200;
    private static final int COMMITS = 60;

    private record Run(Set<Commit> planted, Bisection result, ModelComparer comparer) {
        /// A broken commit can only be named among a culprit's skipped commits.
        boolean foundAll() {
            var named = new HashSet<Commit>();
            for (Culprit culprit : result.culprits()) {
                named.add(culprit.commit());
                named.addAll(culprit.skipped());
            }
            return named.containsAll(planted);
        }

        boolean blamedOnlyTheGuilty() {
            return result.culprits().stream()
                    .allMatch(culprit -> planted.contains(culprit.commit())
                            || culprit.skipped().stream().anyMatch(planted::contains));
        }
    }

    @Test
    void withoutNoiseItFindsExactlyThePlantedCommits() {
        for (int seed = 0; seed < RUNS; seed++) {
            Run run = search(seed, 1 + seed % 3, 0, 0);
            assertThat(run.foundAll()).as("found all, seed %d", seed).isTrue();
            assertThat(run.blamedOnlyTheGuilty())
                    .as("blamed only the guilty, seed %d", seed)
                    .isTrue();
            assertThat(run.result().suspects()).isEmpty();
        }
    }

    @Test
    void noiseAndOutliersRarelyHideACulpritAndNeverInventOne() {
        List<Run> runs = IntStream.range(0, RUNS)
                .mapToObj(seed -> search(seed, 1 + seed % 3, 0.02, 0.08))
                .toList();

        assertThat(runs).allMatch(Run::blamedOnlyTheGuilty);
        assertThat(runs.stream().filter(Run::foundAll).count()).isGreaterThanOrEqualTo(RUNS * 98 / 100);
    }

    @Test
    void oneNoisyStepCostsFewBuildsAndFullTests() {
        List<ModelComparer> spent = IntStream.range(0, RUNS)
                .mapToObj(seed -> search(seed, 1, 0.02, 0).comparer())
                .toList();

        double builds =
                spent.stream().mapToInt(run -> run.built.size()).average().orElseThrow();
        double confirms =
                spent.stream().mapToInt(run -> run.confirms.size()).average().orElseThrow();
        assertThat(builds).isLessThan(12);
        assertThat(confirms).isLessThan(5);
    }

    private static Run search(int seed, int steps, double noise, double outlierRate) {
        var random = new Random(seed * 7919L);
        var history = new ModelHistory();
        var comparer = new ModelComparer(history::cost, seed);
        comparer.lookNoise = noise;
        comparer.outlierRate = outlierRate;
        List<Integer> places =
                random.ints(0, COMMITS).distinct().limit(steps).boxed().toList();

        Commit good = history.commit(1);
        var planted = new HashSet<Commit>();
        var tips = new ArrayList<>(List.of(good, good, good));
        for (int i = 0; i < COMMITS; i++) {
            int branch = random.nextInt(tips.size());
            Commit tip = tips.get(branch);
            Commit other = tips.get(branch == 0 ? random.nextInt(1, tips.size()) : 0);
            double dice = random.nextDouble();
            Commit commit;
            if (places.contains(i)) {
                commit = history.commit(random.nextDouble(1.1, 1.6), tip);
                planted.add(commit);
            } else if (dice < 0.15 && !history.range(tip, other).isEmpty()) {
                commit = history.commit(1, tip, other);
            } else {
                commit = dice < 0.3 ? history.documentation(tip) : history.commit(1, tip);
            }
            boolean changesNothing = history.contentKey(commit).equals(history.contentKey(tip));
            if (changesNothing ? comparer.broken.contains(tip) : random.nextDouble() < 0.08) {
                comparer.broken.add(commit);
            }
            tips.set(branch, commit);
        }
        Commit bad = history.commit(1, history.commit(1, tips.get(0), tips.get(1)), tips.get(2));
        Bisection result = new CulpritSearch(history, comparer, history::contentKey)
                .find(good, bad, CaseId.of("sum"), Metric.TIME, ModelComparer.TOLERANCE, Job.unattended());
        return new Run(planted, result, comparer);
    }
}
