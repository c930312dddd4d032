package perfchecker.app.cli;

import static perfchecker.app.cli.TextTable.Align.LEFT;
import static perfchecker.app.cli.TextTable.Align.RIGHT;

import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import perfchecker.core.bisect.Bisection;
import perfchecker.core.bisect.Bisection.Culprit;
import perfchecker.core.bisect.Bisection.Probe;
import perfchecker.core.judge.Estimate;
import perfchecker.core.measure.Metric;
import perfchecker.core.report.Phrases;
import perfchecker.core.report.Units;
import perfchecker.core.source.Commit;

/// A bisection for people: the commits that were tried, oldest first, then the culprits.
record BisectionText(Bisection bisection, Terminal terminal) {
    private static final int SUBJECT_WIDTH = 50;

    String render() {
        String culprits = bisection.culprits().stream().map(this::culprit).collect(Collectors.joining("\n"));
        String notes = bisection.notes().stream().map(Paragraphs::note).collect(Collectors.joining());
        String none = terminal.paint(Style.DOUBTFUL, "No commit was found that made " + effect() + ".") + "\n";
        return Paragraphs.join(probes(), culprits.isEmpty() ? none : culprits, notes);
    }

    private String probes() {
        List<Probe> inHistory = bisection.probes().stream()
                .sorted(Comparator.comparingInt(probe -> bisection.commits().indexOf(probe.commit())))
                .toList();
        return new TextTable<>(inHistory)
                .column("Tried", LEFT, probe -> probe.commit().shortHash())
                .column("Against good", RIGHT, BisectionText::change)
                .column("Subject", LEFT, probe -> TextWidth.cut(probe.commit().subject(), SUBJECT_WIDTH))
                .column("Note", LEFT, probe -> probe.note().lines().findFirst().orElse(""), _ -> Style.FAINT)
                .render(terminal);
    }

    private static String change(Probe probe) {
        Double ratio = probe.ratio();
        return ratio == null ? "" : Units.change(ratio);
    }

    private String culprit(Culprit culprit) {
        Commit commit = culprit.commit();
        String text = terminal.paint(Style.BAD, commit.shortHash() + " made " + effect() + ".") + "\n"
                + detail(commit.subject())
                + detail(commit.author() + ", " + LocalDate.ofInstant(commit.time(), ZoneOffset.UTC))
                + detail("Against " + culprit.parent().shortHash() + ": " + measured(culprit));
        if (!culprit.skipped().isEmpty()) {
            String skipped = culprit.skipped().stream().map(Commit::shortHash).collect(Collectors.joining(", "));
            text += detail("The cause may also be in a commit between them that does not run: " + skipped);
        }
        return text + detail("See it with: git show " + commit.hash());
    }

    private String measured(Culprit culprit) {
        Estimate estimate = culprit.estimate();
        return estimate == null ? "it timed out" : Phrases.comparison(bisection.metric(), estimate);
    }

    private String effect() {
        return Phrases.oneLine(bisection.id().label())
                + (bisection.metric() == Metric.TIME ? " slower" : " allocate more");
    }

    private static String detail(String text) {
        return "  " + Phrases.oneLine(text) + "\n";
    }
}
