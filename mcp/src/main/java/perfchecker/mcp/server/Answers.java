package perfchecker.mcp.server;

import java.io.File;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import perfchecker.core.bisect.Bisection;
import perfchecker.core.cases.CaseId;
import perfchecker.core.cases.CaseListing;
import perfchecker.core.diagnosis.Analysis;
import perfchecker.core.diagnosis.Diagnosis;
import perfchecker.core.diagnosis.Finding;
import perfchecker.core.diagnosis.Problem;
import perfchecker.core.json.Json;
import perfchecker.core.judge.Estimate;
import perfchecker.core.judge.JudgedRevision;
import perfchecker.core.judge.Judgement;
import perfchecker.core.judge.Outcome;
import perfchecker.core.judge.Row;
import perfchecker.core.judge.SavedJudgement;
import perfchecker.core.judge.Verdict;
import perfchecker.core.measure.Metric;
import perfchecker.core.profile.CallProfile;
import perfchecker.core.profile.Frame;
import perfchecker.core.profile.ProfileDifference;
import perfchecker.core.profile.Site;
import perfchecker.core.report.CaseLine;
import perfchecker.core.report.Phrases;
import perfchecker.core.source.Commit;
import perfchecker.core.usecase.Profiles;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// Results as a model reads them: the worst first, one page of them, few digits and no empty members.
record Answers(Path root, Page page) {
    private static final MathContext DIGITS = new MathContext(4);
    private static final int LONGEST_NOTE = 600;
    private static final int LONGEST_CODE = 160;
    private static final int LONGEST_DIFF = 3000;
    private static final int MOST_NOTES = 10;

    JsonNode cases(List<CaseListing.Listed> cases, List<String> warnings) {
        ObjectNode answer = compact(Json.object().set("warnings", notes(warnings)));
        return page.fill(
                answer,
                "cases",
                cases,
                listed -> compact(Json.object()
                        .put("case", listed.id().label())
                        .put("kind", Json.key(listed.kind()))
                        .put("source", listed.source())
                        .put("obstacle", Phrases.cut(listed.obstacle(), LONGEST_NOTE))
                        .set("tags", Json.strings(listed.tags()))));
    }

    JsonNode judgement(SavedJudgement saved) {
        Judgement judgement = saved.judgement();
        ObjectNode answer = compact(Json.object()
                .put("result", relative(saved.folder()))
                .put("outcome", Json.key(Outcome.of(judgement)))
                .put("headline", Outcome.headline(judgement))
                .put("baseline", revision(judgement.baseline()))
                .put("candidate", revision(judgement.candidate()))
                .put("tolerance", judgement.tolerance())
                .set("notes", notes(judgement.notes())));
        return page.fill(answer, "cases", CaseLine.of(judgement), Answers::judged);
    }

    private static String revision(JudgedRevision revision) {
        return revision.label() + " (" + Phrases.commit(revision) + ")";
    }

    private static JsonNode judged(CaseLine line) {
        ObjectNode entry = Json.object()
                .put("case", line.id().label())
                .put("verdict", line.standing().words())
                .put("correctness", line.correctness());
        for (Row row : line.rows()) {
            Estimate estimate = row.estimate();
            if (estimate != null && (row.metric() == Metric.TIME || row.verdict() != Verdict.SAME)) {
                entry.set(name(row.metric()), change(estimate));
            }
        }
        return compact(entry.set("notes", notes(line.notes())));
    }

    private static String name(Metric metric) {
        return switch (metric) {
            case TIME -> "time_ns";
            case BYTES -> "bytes";
            case ALLOCATIONS -> "allocations";
        };
    }

    private static ObjectNode change(Estimate estimate) {
        return Json.object()
                .put("baseline", rounded(estimate.baseline()))
                .put("candidate", rounded(estimate.candidate()))
                .put("ratio", rounded(estimate.ratio()))
                .set("interval", Json.array().add(rounded(estimate.low())).add(rounded(estimate.high())));
    }

    JsonNode profile(Profiles.Findings findings) {
        CallProfile profile = findings.profile();
        ProfileDifference difference = findings.difference();
        ObjectNode answer = compact(Json.object()
                .put("result", relative(findings.file()))
                .put("headline", findings.headline())
                .put("unit", profile.quantity().unit())
                .put("note", profile.note()));
        return difference == null
                ? page.fill(answer, "lines", Site.byLine(profile), site -> line(site, profile))
                : page.fill(
                        answer,
                        "lines",
                        difference.growths(),
                        growth -> line(growth.site(), profile)
                                .put("baseline_cost", rounded(growth.before()))
                                .put("edited", growth.touched()));
    }

    private static ObjectNode line(Site site, CallProfile profile) {
        Frame frame = site.frame();
        return compact(Json.object()
                .put("place", frame.file().isEmpty() ? "" : frame.place())
                .put("function", frame.function())
                .put("cost", rounded(site.value()))
                .put("share", rounded(site.value() / profile.stacks().total()))
                .put("code", Phrases.cut(profile.codeAt(frame), LONGEST_CODE)));
    }

    JsonNode diagnosis(Path folder, Diagnosis diagnosis) {
        List<Analysis> analyses = diagnosis.analyses();
        List<Analysis> incomplete =
                analyses.stream().filter(analysis -> !analysis.isComplete()).toList();
        ObjectNode answer = compact(Json.object()
                .put("result", relative(folder))
                .put("completed", analyses.size() - incomplete.size())
                .put("not_completed", incomplete.size())
                .set("notes", notes(incomplete.stream().map(Answers::summary).toList()))
                .set(
                        "summaries",
                        notes(analyses.stream()
                                .filter(Analysis::isComplete)
                                .map(Answers::summary)
                                .toList())));
        return page.fill(answer, "problems", diagnosis.problems(), this::problem);
    }

    private static String summary(Analysis analysis) {
        return "%s (%s, %s): %s"
                .formatted(
                        analysis.subject().label(), analysis.tool(), Json.key(analysis.status()), analysis.summary());
    }

    private JsonNode problem(Problem problem) {
        Finding finding = problem.finding();
        String file = finding.location().file().replace(root + File.separator, "");
        return compact(Json.object()
                .put(
                        "place",
                        finding.location().isKnown()
                                ? file + ":" + finding.location().line()
                                : "")
                .put("rule", finding.ruleId())
                .put("message", Phrases.cut(finding.message(), LONGEST_NOTE))
                .put("code", Phrases.cut(finding.sourceText(), LONGEST_CODE))
                .put("share", rounded(finding.share().orElse(Double.NaN)))
                .set("new", finding.evidence().get(Finding.IS_NEW))
                .set(
                        "cases",
                        Json.strings(
                                problem.subjects().stream().map(CaseId::label).toList())));
    }

    JsonNode bisection(Bisection bisection) {
        return compact(Json.object()
                        .put("case", bisection.id().label())
                        .put("commits_tried", bisection.probes().size())
                        .set("notes", notes(bisection.notes())))
                .set("culprits", Json.array(bisection.culprits(), culprit -> culprit(culprit, bisection.metric())));
    }

    private static JsonNode culprit(Bisection.Culprit culprit, Metric metric) {
        Estimate estimate = culprit.estimate();
        ObjectNode entry = Json.object()
                .put("commit", culprit.commit().hash())
                .put("parent", culprit.parent().hash())
                .put("subject", culprit.commit().subject())
                .put("diff", Phrases.cut(culprit.diff(), LONGEST_DIFF))
                .set(
                        "skipped",
                        Json.strings(culprit.skipped().stream()
                                .map(Commit::shortHash)
                                .toList()));
        return compact(estimate == null ? entry.put("timed_out", true) : entry.set(name(metric), change(estimate)));
    }

    String relative(Path place) {
        return root.relativize(place).toString().replace(File.separatorChar, '/');
    }

    private static JsonNode notes(List<String> notes) {
        var shown = Json.strings(notes.stream()
                .limit(MOST_NOTES)
                .map(note -> Phrases.cut(note, LONGEST_NOTE))
                .toList());
        return notes.size() > MOST_NOTES ? shown.add("And " + (notes.size() - MOST_NOTES) + " more.") : shown;
    }

    /// Null for what JSON cannot say, such as the ratio to a baseline of zero.
    private static @Nullable Double rounded(double value) {
        return Double.isFinite(value) ? BigDecimal.valueOf(value).round(DIGITS).doubleValue() : null;
    }

    static ObjectNode compact(ObjectNode object) {
        return object.removeIf(member ->
                member.isNull() || (member.isArray() && member.isEmpty()) || "".equals(member.stringValue(null)));
    }
}
