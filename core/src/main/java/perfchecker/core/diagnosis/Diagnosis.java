package perfchecker.core.diagnosis;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import perfchecker.core.UserError;
import perfchecker.core.json.Json;
import perfchecker.core.report.Report;
import perfchecker.core.report.Table;
import perfchecker.core.report.Units;
import tools.jackson.databind.JsonNode;

/// The report of `diagnose`.
///
/// @param source the provenance of the checkout
/// @param baseline the revision that findings are new since; empty for none
public record Diagnosis(JsonNode source, List<Analysis> analyses, String baseline) implements Report {
    public static final String SCHEMA = "perfchecker-diagnosis/1";

    /// Reads the `records` of a diagnosis or of an investigation. An error names `origin`.
    public static Diagnosis read(JsonNode json, String origin) {
        JsonNode records = json.path("records");
        if (!records.isArray()) {
            throw new UserError(origin + " is not a diagnosis: it needs the list `records`.");
        }
        return new Diagnosis(
                json.path("source_provenance").isObject() ? json.path("source_provenance") : Json.object(),
                IntStream.range(0, records.size())
                        .mapToObj(index -> Analysis.read(records.path(index), origin + ", record " + (index + 1)))
                        .toList(),
                Json.text(json, "baseline"));
    }

    public List<Problem> problems() {
        return Problem.ranked(analyses);
    }

    /// Marks the findings that an earlier diagnosis lacks. Lines are told by their text, since edits move them.
    public Diagnosis since(Diagnosis earlier, String label) {
        return new Diagnosis(source, analyses.stream().map(earlier::markNew).toList(), label);
    }

    /// An analysis that the baseline could not complete says nothing on what is new.
    private Analysis markNew(Analysis later) {
        return analyses.stream()
                .filter(own -> own.isComplete()
                        && own.tool().equals(later.tool())
                        && own.subject().equals(later.subject()))
                .findFirst()
                .map(own -> own.findings().stream().map(Diagnosis::identity).collect(Collectors.toSet()))
                .map(known -> later.withFindings(later.findings().stream()
                        .map(finding ->
                                finding.with(Json.object().put(Finding.IS_NEW, !known.contains(identity(finding)))))
                        .toList()))
                .orElse(later);
    }

    private static List<String> identity(Finding finding) {
        String fileName = finding.location().file().replaceAll(".*[/\\\\]", "");
        return List.of(finding.ruleId(), fileName, finding.sourceText());
    }

    @Override
    public String name() {
        return "diagnosis";
    }

    @Override
    public JsonNode toJson() {
        return Json.object()
                .put("schema_version", SCHEMA)
                .put("baseline", baseline.isEmpty() ? null : baseline)
                .removeNulls()
                .set("source_provenance", source)
                .set("records", Json.array(analyses, Analysis::toJson));
    }

    /// Otherwise, that there are no findings says nothing.
    public boolean anyToolRan() {
        return analyses.stream().anyMatch(Analysis::isComplete);
    }

    public Table analysesTable() {
        return Table.of(analyses)
                .text("Scenario", analysis -> analysis.subject().label())
                .text("Tool", Analysis::tool)
                .text("Status", analysis -> Json.key(analysis.status()))
                .number(
                        "Findings",
                        analysis -> analysis.isComplete()
                                ? Units.count(analysis.findings().size())
                                : Table.ABSENT)
                .text("Summary", Analysis::summary)
                .build();
    }

    @Override
    public String toMarkdown() {
        Table problems = Table.of(problems())
                .text("Line", problem -> problem.finding().location().brief())
                .text(
                        "Problem",
                        problem -> (problem.finding().isNew() ? "New: " : "")
                                + problem.finding().message())
                .number("Time", Problem::share)
                .text("Scenarios", Problem::subjectLabels)
                .build();
        String none = anyToolRan() ? "No findings.\n" : "No tool ran to its end.\n";
        return "# Diagnosis\n\n" + (problems.rows().isEmpty() ? none : problems.toMarkdown()) + "\n"
                + analysesTable().toMarkdown();
    }
}
