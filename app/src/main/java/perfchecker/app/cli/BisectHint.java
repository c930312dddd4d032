package perfchecker.app.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import perfchecker.core.OperatingSystem;
import perfchecker.core.cases.Expression;
import perfchecker.core.judge.JudgeRequest;
import perfchecker.core.judge.Judgement;
import perfchecker.core.judge.MeasureOptions;
import perfchecker.core.judge.Row;
import perfchecker.core.judge.Verdict;
import perfchecker.core.measure.Metric;
import perfchecker.core.report.CaseLine;
import perfchecker.core.report.Phrases;

/// The command that finds the commit behind the worst slowdown of a judgement, ready to paste.
final class BisectHint {
    private BisectHint() {}

    /// A line, or nothing when no case is slower or no commit lies between the two sides.
    static String of(Judgement judgement, JudgeRequest request, Context context) {
        Optional<Row> worst = CaseLine.of(judgement).stream()
                .map(CaseLine::decidingRow)
                .filter(row -> row.verdict() == Verdict.SLOWER)
                .findFirst();
        if (worst.isEmpty()
                || request.options().baselineJulia() != null
                || judgement.baseline().commit().equals(judgement.candidate().commit())) {
            return "";
        }
        var words = new ArrayList<>(List.of(
                "perfchecker",
                "bisect",
                Phrases.shortHash(judgement.baseline()),
                Phrases.shortHash(judgement.candidate())));
        words.addAll(subject(worst.get(), request));
        words.addAll(conditions(request.options()));
        if (!context.workingDirectory().equals(request.root())) {
            words.add(option("root", request.root()));
        }
        return words.stream().collect(Collectors.joining(" ", "Find the commit: ", "\n"));
    }

    private static List<String> subject(Row row, JudgeRequest request) {
        var words = new ArrayList<String>();
        Expression expression = request.expression();
        if (expression == null) {
            words.add(option("case", row.id().label()));
        } else {
            if (!expression.setup().isEmpty()) {
                words.add(option("setup", expression.setup()));
            }
            words.add(option("expr", expression.code()));
        }
        if (row.metric() != Metric.TIME) {
            words.add(option("metric", row.metric().key()));
        }
        return words;
    }

    /// The options without which the search might not see the slowdown.
    private static List<String> conditions(MeasureOptions options) {
        MeasureOptions defaults = MeasureOptions.DEFAULTS;
        var words = new ArrayList<String>();
        if (options.tolerance() != defaults.tolerance()) {
            words.add(option("tolerance", Phrases.percent(options.tolerance())));
        }
        if (!options.timeout().equals(defaults.timeout())) {
            words.add(option("timeout", options.timeout().toMillis() / 1000.0));
        }
        if (options.threads() != defaults.threads()) {
            words.add(option("threads", options.threads()));
        }
        if (options.collector() != null) {
            words.add(option("collector", options.collector().key()));
        }
        if (options.project() != null) {
            words.add(option("project", options.project()));
        }
        return words;
    }

    private static String option(String name, Object value) {
        return "--" + name + "=" + quoted(value.toString());
    }

    private static String quoted(String text) {
        if (text.matches("[\\w./:%+-]+")) {
            return text;
        }
        // PowerShell doubles a quote; a POSIX shell has to leave the quotes for it.
        String quote = OperatingSystem.CURRENT == OperatingSystem.WINDOWS ? "''" : "'\\''";
        return "'" + text.replace("'", quote) + "'";
    }
}
