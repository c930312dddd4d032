package perfchecker.app.window.investigate;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import perfchecker.app.window.ui.Wording;
import perfchecker.app.window.workspace.Workspace;
import perfchecker.core.advice.Advice;
import perfchecker.core.cases.CaseId;
import perfchecker.core.compare.Limits;
import perfchecker.core.compare.ScenarioComparison;
import perfchecker.core.diagnosis.Diagnosis;
import perfchecker.core.investigation.Investigation;
import perfchecker.core.investigation.SavedReport;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import perfchecker.core.report.ComparisonReports;
import perfchecker.core.report.Table;
import perfchecker.core.store.SavedRuns;

/// The saved reports of a package, and what the chosen ones say. It runs no workload.
final class EvidenceViewModel {
    final Workspace workspace;
    final ObjectProperty<Part> part;
    final ObservableList<SavedReport> reports = FXCollections.observableArrayList();
    final ObjectProperty<Optional<Shown<Diagnosis>>> diagnosis = new SimpleObjectProperty<>(Optional.empty());
    final ObjectProperty<Optional<Shown<Counsel>>> advice = new SimpleObjectProperty<>(Optional.empty());
    /// For each scenario that was measured, its latest result in words.
    final ObjectProperty<Map<CaseId, String>> latestRuns = new SimpleObjectProperty<>(Map.of());

    /// What was read from a report.
    record Shown<T>(SavedReport report, T content) {
        String caption() {
            return title(report);
        }
    }

    /// Advice, with the experiments behind it if it comes from an investigation.
    record Counsel(Advice advice, Table experiments) {}

    EvidenceViewModel(Workspace workspace, ObjectProperty<Part> part) {
        this.workspace = workspace;
        this.part = part;
        workspace.refreshes.subscribe(_ -> reload());
    }

    static String title(SavedReport report) {
        String kind = Json.key(report.kind());
        return kind.substring(0, 1).toUpperCase(Locale.ROOT) + kind.substring(1) + " of "
                + Wording.moment(report.time());
    }

    private void reload() {
        Path root = workspace.root();
        workspace.load(() -> SavedReport.list(root), found -> {
            if (found.equals(reports)) {
                return;
            }
            reports.setAll(found);
            workspace.load(() -> SavedReport.latestResults(found), latestRuns::set);
            if (advice.get().isEmpty()) {
                found.stream().filter(SavedReport::hasAnalyses).findFirst().ifPresent(this::readProblems);
                found.stream().filter(SavedReport::isEvidence).findFirst().ifPresent(this::readAdvice);
            }
        });
    }

    /// Takes up the report that a job has just saved.
    void adopt(Path folder, Part next) {
        workspace.load(() -> SavedReport.in(folder), saved -> {
            saved.ifPresent(report -> open(report, next));
            reload();
        });
    }

    /// Applies today's rules to a report, and shows one side of it.
    void open(SavedReport report, Part next) {
        if (report.hasAnalyses()) {
            readProblems(report);
        }
        readAdvice(report);
        part.set(next);
    }

    private void readProblems(SavedReport report) {
        workspace.load(report::diagnosis, read -> diagnosis.set(Optional.of(new Shown<>(report, read))));
    }

    private void readAdvice(SavedReport report) {
        workspace.load(
                () -> new Counsel(report.advice(), Investigation.experimentsTable(report.json())),
                read -> advice.set(Optional.of(new Shown<>(report, read))));
    }

    void readText(SavedReport report, boolean json, Consumer<String> onText) {
        workspace
                .services
                .background()
                .run(() -> json ? CanonicalJson.indented(report.json()) : report.markdown(), onText, onText);
    }

    /// The older of two measurements is the baseline.
    void compare(List<SavedReport> two, Consumer<Table> onResult) {
        List<Path> folders = two.stream()
                .sorted(Comparator.comparing(SavedReport::time))
                .map(SavedReport::folder)
                .toList();
        workspace.load(
                () -> ComparisonReports.changes(ScenarioComparison.of(
                        SavedRuns.scenarios(folders.getFirst()), SavedRuns.scenarios(folders.getLast()), Limits.NONE)),
                onResult);
    }
}
