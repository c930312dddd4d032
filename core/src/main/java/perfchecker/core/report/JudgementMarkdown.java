package perfchecker.core.report;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import perfchecker.core.judge.JudgedRevision;
import perfchecker.core.judge.Judgement;
import perfchecker.core.judge.Outcome;

/// A judgement as a comment for a pull request.
public final class JudgementMarkdown {
    /// With more unchanged cases than this, they are folded away.
    private static final int UNCHANGED_SHOWN = 10;

    private static final String HEADER = """
            | Case | Baseline | Candidate | Change | Interval | Verdict | Memory | Correctness |
            |:--|--:|--:|--:|--:|:--|--:|:--|
            """;

    private JudgementMarkdown() {}

    public static String write(Judgement judgement) {
        List<CaseLine> lines = CaseLine.of(judgement);
        List<String> blocks = List.of(
                "## " + Markdown.text(judgement.packageName()) + ": " + Outcome.headline(judgement) + "\n",
                revision("Baseline", judgement.baseline()) + revision("Candidate", judgement.candidate()),
                tables(lines),
                notes(judgement, lines),
                "<sub>" + Markdown.text(Phrases.conditions(judgement)) + ". Times are for one evaluation.</sub>\n");
        return blocks.stream().filter(block -> !block.isEmpty()).collect(Collectors.joining("\n"));
    }

    private static String revision(String side, JudgedRevision revision) {
        String reason = revision.reason().isEmpty() ? "" : " (" + Markdown.text(revision.reason()) + ")";
        return "- **" + side + ":** " + Markdown.code(revision.label()) + ", " + Markdown.text(Phrases.commit(revision))
                + reason + "\n";
    }

    private static String tables(List<CaseLine> lines) {
        Map<Boolean, List<CaseLine>> byUnchanged =
                lines.stream().collect(Collectors.partitioningBy(line -> line.standing() == CaseLine.Standing.SAME));
        List<CaseLine> unchanged = byUnchanged.getOrDefault(true, List.of());
        if (unchanged.size() <= UNCHANGED_SHOWN) {
            return table(lines);
        }
        return table(byUnchanged.getOrDefault(false, List.of())) + "\n<details><summary>" + unchanged.size()
                + " cases within the tolerance</summary>\n\n" + table(unchanged) + "\n</details>\n";
    }

    private static String table(List<CaseLine> lines) {
        return lines.isEmpty()
                ? ""
                : lines.stream().map(JudgementMarkdown::row).collect(Collectors.joining("", HEADER, ""));
    }

    private static String row(CaseLine line) {
        String verdict = line.standing().words();
        return Markdown.row(List.of(
                Markdown.codeCell(line.id().label()),
                line.baseline(),
                line.candidate(),
                line.change(),
                line.interval(),
                line.standing().isRegression() ? "**" + verdict + "**" : verdict,
                line.memory(),
                line.correctness()));
    }

    private static String notes(Judgement judgement, List<CaseLine> lines) {
        var notes = new StringBuilder();
        judgement.notes().forEach(note -> notes.append(Markdown.bullet("", note)));
        for (CaseLine line : lines) {
            line.notes()
                    .forEach(note ->
                            notes.append(Markdown.bullet(Markdown.code(line.id().label()) + ": ", note)));
        }
        return notes.toString();
    }
}
