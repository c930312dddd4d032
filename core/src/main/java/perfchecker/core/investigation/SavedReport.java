package perfchecker.core.investigation;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import perfchecker.core.Folders;
import perfchecker.core.TextFiles;
import perfchecker.core.advice.Advice;
import perfchecker.core.cases.CaseId;
import perfchecker.core.diagnosis.Diagnosis;
import perfchecker.core.json.Json;
import perfchecker.core.report.ScenarioRunReport;
import perfchecker.core.settings.VsCodeSettings;
import perfchecker.core.store.JudgementStore;
import perfchecker.core.store.ReportFiles;
import tools.jackson.databind.JsonNode;

/// A report in a package's history, ours or one that the VS Code client saved. Reading it runs nothing.
///
/// @param file its JSON
public record SavedReport(Kind kind, Path file, Instant time) {
    /// The part of the workbench's history that holds these reports.
    public static final String HISTORY_PART = "investigations";

    private static final int MOST_LISTED = 200;
    private static final int MOST_SUMMED_UP = 50;

    /// Named as their files are.
    public enum Kind {
        RUN,
        INVESTIGATION,
        DIAGNOSIS,
        DISCOVERY,
        SYNC,
        NARRATIVE,
        EVALUATION,
        COMPARISON,
        TOOLS,
        ADVICE
    }

    /// Newest first.
    public static List<SavedReport> list(Path root) {
        Path editors = VsCodeSettings.of(root)
                .path("investigationReports")
                .orElse(root.resolve("perf/results/investigations"));
        return Stream.of(root.resolve(JudgementStore.HISTORY_PATH).resolve(HISTORY_PART), editors)
                .flatMap(SavedReport::children)
                .flatMap(folder -> in(folder).stream())
                .sorted(Comparator.comparing(SavedReport::time).reversed())
                .limit(MOST_LISTED)
                .toList();
    }

    /// For each scenario, what the newest of some reports that measured it says, in words.
    public static Map<CaseId, String> latestResults(List<SavedReport> newestFirst) {
        var results = new HashMap<CaseId, String>();
        newestFirst.stream()
                .filter(report -> report.kind == Kind.RUN || report.kind == Kind.INVESTIGATION)
                .limit(MOST_SUMMED_UP)
                .forEach(report ->
                        ScenarioRunReport.inWords(report.json().path("runs")).forEach(results::putIfAbsent));
        return results;
    }

    /// The main report of a folder.
    public static Optional<SavedReport> in(Path folder) {
        return Arrays.stream(Kind.values())
                .flatMap(kind -> {
                    Path file = new ReportFiles(folder, Json.key(kind)).json();
                    return Files.isRegularFile(file)
                            ? Stream.of(new SavedReport(
                                    kind,
                                    file,
                                    Instant.ofEpochMilli(file.toFile().lastModified())))
                            : Stream.empty();
                })
                .findFirst();
    }

    static Stream<Path> children(Path folder) {
        try {
            return Folders.children(folder).stream().sorted();
        } catch (IOException e) {
            throw TextFiles.unreadable(folder, e);
        }
    }

    public Path folder() {
        return file.resolveSibling("");
    }

    public JsonNode json() {
        return Json.read(file);
    }

    public String markdown() {
        return TextFiles.read(new ReportFiles(folder(), Json.key(kind)).markdown());
    }

    public boolean hasAnalyses() {
        return kind == Kind.DIAGNOSIS || kind == Kind.INVESTIGATION;
    }

    /// Whether advice can be made from it.
    public boolean isEvidence() {
        return hasAnalyses() || kind == Kind.RUN;
    }

    public Diagnosis diagnosis() {
        return Diagnosis.read(json(), file.toString());
    }

    /// Applies today's rules to it.
    public Advice advice() {
        return SavedEvidence.adviseOn(folder());
    }
}
