package perfchecker.app.cli;

import static perfchecker.app.cli.TextTable.Align.LEFT;
import static perfchecker.app.cli.TextTable.Align.RIGHT;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import perfchecker.core.judge.JudgedRevision;
import perfchecker.core.judge.Judgement;
import perfchecker.core.judge.Outcome;
import perfchecker.core.judge.SavedJudgement;
import perfchecker.core.report.CaseLine;
import perfchecker.core.report.JudgementJson;
import perfchecker.core.report.Phrases;

/// Prints a judgement. The headline comes last, where a long table leaves it on the screen.
record JudgementView(Context context, boolean json) {
    private static final String INTERVAL = "Interval";
    private static final String BASELINE = "Baseline";

    /// Prints the table followed by `nextStep`, which may be empty, or only the JSON.
    void show(SavedJudgement saved, String nextStep) {
        Judgement judgement = saved.judgement();
        if (json) {
            context.output().result(JudgementJson.write(judgement));
            return;
        }
        List<CaseLine> lines = CaseLine.of(judgement);
        String revisions =
                revision("Baseline:  ", judgement.baseline()) + revision("Candidate: ", judgement.candidate());
        context.output()
                .result(Paragraphs.join(revisions, table(lines), notes(judgement, lines), summary(saved) + nextStep));
    }

    private String revision(String side, JudgedRevision revision) {
        String label = terminal().paint(Style.STRONG, Phrases.oneLine(revision.label()));
        String commit = Phrases.oneLine(Phrases.commit(revision));
        boolean isNamedByHash = !revision.dirty() && commit.startsWith(revision.label() + " ");
        String line = side + label + " (" + (isNamedByHash ? Phrases.oneLine(revision.subject()) : commit) + ")\n";
        if (revision.reason().isEmpty()) {
            return line;
        }
        return line + " ".repeat(side.length()) + terminal().paint(Style.FAINT, Phrases.oneLine(revision.reason()))
                + "\n";
    }

    private String table(List<CaseLine> lines) {
        return new TextTable<>(lines)
                .column("Case", LEFT, line -> line.id().label())
                .column(BASELINE, RIGHT, CaseLine::baseline)
                .column("Candidate", RIGHT, CaseLine::candidate)
                .column("Change", RIGHT, CaseLine::change)
                .column(INTERVAL, RIGHT, CaseLine::interval, _ -> Style.FAINT)
                .column("Verdict", LEFT, line -> line.standing().words(), JudgementView::style)
                .column("Memory", RIGHT, CaseLine::memory)
                .column("Check", LEFT, CaseLine::correctness)
                .render(terminal(), INTERVAL, BASELINE);
    }

    /// A note that several cases share is printed once.
    private String notes(Judgement judgement, List<CaseLine> lines) {
        var casesByNote = new LinkedHashMap<String, String>();
        for (CaseLine line : lines) {
            line.notes()
                    .forEach(note ->
                            casesByNote.merge(note, line.id().label(), (earlier, next) -> earlier + ", " + next));
        }
        String ofCases = casesByNote.entrySet().stream().map(this::caseNote).collect(Collectors.joining());
        return ofCases + judgement.notes().stream().map(Paragraphs::note).collect(Collectors.joining());
    }

    private String caseNote(Map.Entry<String, String> noteAndCases) {
        String cases = terminal().paint(Style.STRONG, Phrases.oneLine(noteAndCases.getValue()));
        return cases + ": " + Paragraphs.note(noteAndCases.getKey());
    }

    private String summary(SavedJudgement saved) {
        Judgement judgement = saved.judgement();
        Style style = switch (Outcome.of(judgement)) {
            case PASSED -> Style.GOOD;
            case REGRESSED -> Style.BAD;
            case INCONCLUSIVE, CANCELLED -> Style.DOUBTFUL;
        };
        return terminal().paint(style, Outcome.headline(judgement) + ".") + "\n"
                + Phrases.conditions(judgement) + ".\n"
                + "Reports: " + context.display(saved.folder()) + "\n";
    }

    private static Style style(CaseLine line) {
        return switch (line.standing()) {
            case FAILED, SLOWER, ALLOCATES_MORE -> Style.BAD;
            case SUSPECT, UNAVAILABLE, BASELINE_FAILED, UNDECIDED -> Style.DOUBTFUL;
            case FASTER, ALLOCATES_LESS -> Style.GOOD;
            case NEW, REMOVED, SAME -> Style.PLAIN;
        };
    }

    private Terminal terminal() {
        return context.output().terminal();
    }
}
