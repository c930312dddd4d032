package perfchecker.app.usecase.compare;

import java.util.List;
import perfchecker.core.cases.Case;
import perfchecker.core.cases.CaseId;
import perfchecker.core.cases.Collector;
import perfchecker.core.cases.Matchup;
import perfchecker.core.cases.Selection;
import perfchecker.core.judge.Row;
import perfchecker.core.judge.Side;
import perfchecker.core.judge.Verdict;
import perfchecker.core.measure.Correctness;
import perfchecker.core.measure.Metric;

/// A declared case: one to measure, or one whose row is known without measuring.
sealed interface Entry {
    CaseId id();

    record Measurable(Matchup matchup, List<String> tags) implements Entry {
        static Measurable of(Case both) {
            return new Measurable(Matchup.of(both), List.of());
        }

        @Override
        public CaseId id() {
            return matchup.id();
        }
    }

    record Settled(Row row) implements Entry {
        static Settled of(CaseId id, Verdict verdict, Collector collector, String cause) {
            Side failedSide = verdict == Verdict.FAILED ? Side.CANDIDATE : null;
            return new Settled(new Row(
                    id,
                    Metric.TIME,
                    verdict,
                    Correctness.NOT_CHECKED,
                    collector,
                    null,
                    failedSide,
                    List.of(cause),
                    null));
        }

        @Override
        public CaseId id() {
            return row.id();
        }
    }

    default Selection.Choice choice() {
        return new Selection.Choice(id(), this instanceof Measurable measurable ? measurable.tags : List.of());
    }

    static List<Matchup> matchups(List<Entry> entries) {
        return entries.stream()
                .filter(Measurable.class::isInstance)
                .map(entry -> ((Measurable) entry).matchup)
                .toList();
    }
}
