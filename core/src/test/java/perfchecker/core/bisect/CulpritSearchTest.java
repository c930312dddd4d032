package perfchecker.core.bisect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import perfchecker.core.CancelledException;
import perfchecker.core.Job;
import perfchecker.core.Progress;
import perfchecker.core.UserError;
import perfchecker.core.bisect.Bisection.Culprit;
import perfchecker.core.cases.CaseId;
import perfchecker.core.measure.Metric;
import perfchecker.core.source.Commit;

class CulpritSearchTest {
    private final ModelHistory history = new ModelHistory();
    private final Commit root = history.commit(1);
    private final List<Bisection> reports = new ArrayList<>();
    private ModelComparer comparer = new ModelComparer(history::cost, 1);
    private Job job =
            Job.unattended().withProgress(progress -> reports.add(((Progress.Bisecting) progress).bisection()));

    @Test
    void findsOneStepWithTheFewestBuildsAndNarrowsTheSuspects() {
        List<Commit> line = history.line(root, 64, Map.of(23, 1.3));

        Bisection result = find(root, line.getLast());

        assertThat(culprits(result)).containsExactly(line.get(23));
        Culprit culprit = result.culprits().getFirst();
        assertThat(culprit.parent()).isEqualTo(line.get(22));
        assertThat(culprit.estimate().ratio()).isCloseTo(1.3, within(1e-9));
        assertThat(culprit.diff()).isEqualTo("diff of Change 23");
        assertThat(comparer.built).hasSize(2 + 6);
        assertThat(comparer.looks).isEqualTo(6);
        assertThat(comparer.confirms).containsExactly(List.of(root, line.getLast()), line.subList(22, 24));
        assertThat(reports)
                .extracting(report -> report.suspects().size())
                .containsExactly(64, 64, 32, 16, 8, 4, 2, 1, 0);
        assertThat(result.probes()).hasSize(8);
        assertThat(result.notes()).isEmpty();
    }

    @Test
    void neverMeasuresACommitThatChangesNoPackageFile() {
        Commit parent = history.documentation(history.commit(1, history.documentation(root)));
        Commit slow = history.commit(2, parent);
        Commit bad = history.documentation(slow);

        Bisection result = find(root, bad);

        assertThat(result.culprits())
                .singleElement()
                .extracting(Culprit::commit, Culprit::parent)
                .containsExactly(slow, parent);
        assertThat(comparer.built).hasSize(3).doesNotContain(parent, bad);
    }

    @Test
    void listsTheBrokenCommitsThatMayHoldTheCause() {
        List<Commit> line = history.line(root, 20, Map.of(10, 1.5));
        comparer.broken.addAll(line.subList(9, 12));

        Bisection result = find(root, line.getLast());

        assertThat(result.culprits())
                .singleElement()
                .extracting(Culprit::commit, Culprit::parent, Culprit::skipped)
                .containsExactly(line.get(12), line.get(8), line.subList(9, 12));
        assertThat(result.probes()).contains(new Bisection.Probe(line.get(10), null, "syntax error"));
    }

    @Test
    void followsAMergeIntoABranchThatForkedBeforeTheGoodCommit() {
        List<Commit> branch = history.line(root, 6, Map.of(4, 1.2));
        List<Commit> main = history.line(root, 6, Map.of(1, 0.5));
        Commit merge = history.commit(1, main.getLast(), branch.getLast());

        Bisection result = find(main.get(2), history.commit(1, merge));

        assertThat(culprits(result)).containsExactly(branch.get(4));
        assertThat(result.probes()).allMatch(probe -> result.commits().contains(probe.commit()));
        assertThat(result.probes())
                .filteredOn(probe -> probe.commit().equals(branch.get(4)))
                .singleElement()
                .satisfies(probe -> assertThat(probe.ratio()).isCloseTo(2.4, within(1e-9)));
    }

    @Test
    void searchesABranchWhoseEndsDoNotRun() {
        List<Commit> main = history.line(root, 4, Map.of());
        List<Commit> branch = history.line(main.get(2), 5, Map.of(2, 1.2));
        comparer.broken.addAll(List.of(main.get(2), branch.getLast()));

        assertThat(culprits(find(root, history.commit(1, main.getLast(), branch.getLast()))))
                .containsExactly(branch.get(2));
    }

    @Test
    void blamesAMergeThatIsWorseThanBothItsParents() {
        Commit alone = history.commit(1.4, history.commit(1, root), history.commit(1, root));
        Commit slowTip = history.commit(1.2, alone);
        Commit withItsBranch = history.commit(1.4, history.commit(1, alone), slowTip);

        assertThat(culprits(find(root, withItsBranch))).containsExactly(alone, slowTip, withItsBranch);
    }

    @Test
    void aTimeoutIsAStepAndHidesNoEarlierOne() {
        List<Commit> line = history.line(root, 30, Map.of(5, 1.2, 20, ModelComparer.TIMEOUT));

        Bisection result = find(root, line.getLast());

        assertThat(culprits(result)).containsExactly(line.get(5), line.get(20));
        assertThat(result.culprits().getLast().estimate()).isNull();
        assertThat(result.notes()).isEmpty();
    }

    @Test
    void findsStepsAfterAllocationsRoseFromZero() {
        List<Commit> line = history.line(root, 16, Map.of(12, 3.0));
        comparer = new ModelComparer(commit -> line.indexOf(commit) < 5 ? 0 : history.cost(commit), 1);

        Bisection result = find(root, line.getLast());

        assertThat(culprits(result)).containsExactly(line.get(5), line.get(12));
        assertThat(result.notes()).isEmpty();
    }

    @Test
    void findsTheStepsOnBothSidesOfAFix() {
        List<Commit> line = history.line(root, 32, Map.of(6, 2.0, 20, 0.5, 27, 1.3));

        Bisection result = find(root, line.getLast());

        assertThat(culprits(result)).containsExactly(line.get(6), line.get(27));
        assertThat(result.notes())
                .singleElement()
                .asString()
                .contains(line.get(20).shortHash(), "-50.0%");
    }

    @Test
    void gradualDriftGetsANoteAndNoCulprit() {
        var steps = new HashMap<Integer, Double>();
        for (int i = 1; i <= 100; i++) {
            steps.put(i, 1.002);
        }

        Bisection result = find(root, history.line(root, 100, steps).getLast());

        assertThat(result.culprits()).isEmpty();
        assertThat(result.notes()).singleElement().asString().contains("+22.1%", "gradually");
        assertThat(comparer.built).hasSizeLessThan(12);
    }

    @Test
    void aRestWithinTheCulpritsIntervalIsNotCalledDrift() {
        List<Commit> line = history.line(root, 6, Map.of(1, 1.02, 2, 1.02, 3, 2.5, 4, 1.02, 5, 1.02));
        comparer.confirmMargin = 0.15;

        Bisection result = find(root, line.getLast());

        assertThat(culprits(result)).containsExactly(line.get(3));
        assertThat(result.notes()).isEmpty();
    }

    @Test
    void recoversFromACommitThatAlwaysLooksSlow() {
        List<Commit> line = history.line(root, 32, Map.of(25, 1.2));
        comparer.lookBias.put(line.get(16), 1.2);

        assertThat(culprits(find(root, line.getLast()))).containsExactly(line.get(25));
    }

    @Test
    void anUndecidedStepIsANoteAndNoCulprit() {
        List<Commit> line = history.line(root, 8, Map.of(2, 1.07, 6, 1.5));
        comparer.confirmMargin = 0.04;

        Bisection result = find(root, line.getLast());

        assertThat(culprits(result)).containsExactly(line.get(6));
        assertThat(result.notes())
                .singleElement()
                .asString()
                .contains(line.get(2).shortHash(), "could not decide");
    }

    @Test
    void saysWhyThereIsNothingToSearch() {
        List<Commit> line = history.line(root, 4, Map.of(1, 1.02, 3, ModelComparer.TIMEOUT));
        Commit other = history.commit(1, root);

        assertRefused(root, root, "no commit to search");
        assertRefused(line.get(1), root, "older revision first");
        assertRefused(other, line.get(1), "last common commit is " + root.shortHash());
        assertRefused(root, history.documentation(root), "No file of the package differs");
        assertRefused(root, line.get(2), "time changed by +2.0%");
        assertRefused(line.get(3), line.get(4), "times out on the good commit");
        comparer.broken.add(other);
        assertRefused(root, other, "does not run on the bad commit " + other.shortHash() + ": syntax error");
    }

    @Test
    void stopsMeasuringWhenCancelled() {
        job = job.withProgress(_ -> {
            if (comparer.looks == 2) {
                job.cancellation().request();
            }
        });
        Commit bad = history.line(root, 64, Map.of(9, 2.0)).getLast();

        assertThatThrownBy(() -> find(root, bad)).isInstanceOf(CancelledException.class);
        assertThat(comparer.looks).isEqualTo(2);
    }

    private Bisection find(Commit good, Commit bad) {
        return new CulpritSearch(history, comparer, history::contentKey)
                .find(good, bad, CaseId.of("sum"), Metric.TIME, ModelComparer.TOLERANCE, job);
    }

    private void assertRefused(Commit good, Commit bad, String cause) {
        assertThatThrownBy(() -> find(good, bad)).isInstanceOf(UserError.class).hasMessageContaining(cause);
    }

    private static List<Commit> culprits(Bisection bisection) {
        return bisection.culprits().stream().map(Culprit::commit).toList();
    }
}
