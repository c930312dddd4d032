package perfchecker.app.window.results;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.ObservableMap;
import org.jspecify.annotations.Nullable;
import perfchecker.app.window.verdict.Verdicts;
import perfchecker.app.window.workspace.Comparisons;
import perfchecker.app.window.workspace.Workspace;
import perfchecker.core.cases.CaseId;
import perfchecker.core.judge.Row;
import perfchecker.core.judge.SavedJudgement;
import perfchecker.core.judge.Side;
import perfchecker.core.judge.Verdict;
import perfchecker.core.measure.Metric;
import perfchecker.core.measure.Samples;
import perfchecker.core.usecase.History;
import perfchecker.core.usecase.History.Fact;

/// The rows on show, and the saved evidence behind them.
public final class ResultsViewModel {
    final Workspace workspace;
    final ObjectProperty<Shown> shown = new SimpleObjectProperty<>(new Shown.Nothing());
    final ObservableList<Row> rows = FXCollections.observableArrayList();
    /// Whether to list the memory rows in which nothing changed.
    final BooleanProperty allMetrics = new SimpleBooleanProperty();

    /// Live rows change here, since a table builds all its cells again when its list changes.
    private final ObservableMap<Row, Row> successors = FXCollections.observableHashMap();

    private @Nullable LoadedSamples loaded;

    /// The samples of both sides of one comparison.
    record LoadedSamples(Path folder, Map<CaseId, Samples> baseline, Map<CaseId, Samples> candidate) {
        double[] of(Side side, Row row) {
            return side.pick(baseline, candidate)
                    .getOrDefault(row.id(), Samples.NONE)
                    .of(row.metric());
        }
    }

    /// Where both sides were measured.
    record Provenance(List<Fact> baseline, List<Fact> candidate) {}

    public ResultsViewModel(Workspace workspace) {
        this.workspace = workspace;
        workspace.comparisons.selected.subscribe(_ -> update());
        workspace.comparisons.running.subscribe(_ -> update());
        allMetrics.subscribe(_ -> listRows(false));
    }

    private void update() {
        Comparisons comparisons = workspace.comparisons;
        Shown next = comparisons
                .selected
                .get()
                .<Shown>map(Shown.Saved::new)
                .or(() -> comparisons.running.get().map(Shown.Live::new))
                .orElseGet(Shown.Nothing::new);
        if (!next.equals(shown.get())) {
            boolean wasLive = isLive();
            shown.set(next);
            listRows(wasLive);
        }
    }

    private void listRows(boolean wasLive) {
        List<Row> all = switch (shown.get()) {
            case Shown.Nothing _ -> List.of();
            case Shown.Live(var running) -> running.rows();
            case Shown.Saved(var saved) -> Verdicts.worstFirst(saved.judgement());
        };
        List<Row> listed = all.stream().filter(this::isListed).toList();
        if (isLive() && wasLive && listed.size() == rows.size()) {
            IntStream.range(0, listed.size()).forEach(index -> successors.put(rows.get(index), listed.get(index)));
        } else {
            successors.clear();
            rows.setAll(listed);
        }
    }

    /// A listed row as it stands now.
    ObservableValue<Row> current(Row row) {
        return Bindings.createObjectBinding(() -> successors.getOrDefault(row, row), successors);
    }

    private boolean isListed(Row row) {
        boolean quiet = row.verdict() == Verdict.SAME || (isLive() && row.verdict() == Verdict.UNDECIDED);
        return allMetrics.get() || row.metric() == Metric.TIME || !quiet;
    }

    boolean isLive() {
        return shown.get() instanceof Shown.Live;
    }

    double tolerance() {
        return switch (shown.get()) {
            case Shown.Nothing _ -> 0;
            case Shown.Live(var running) -> running.request().options().tolerance();
            case Shown.Saved(var saved) -> saved.judgement().tolerance();
        };
    }

    /// The bundles of the last comparison are kept, so that moving between its rows reads no file.
    void loadSamples(SavedJudgement saved, Consumer<LoadedSamples> onResult, Consumer<String> onProblem) {
        if (loaded != null && loaded.folder().equals(saved.folder())) {
            onResult.accept(loaded);
            return;
        }
        read(
                history -> new LoadedSamples(
                        saved.folder(), history.samples(saved, Side.BASELINE), history.samples(saved, Side.CANDIDATE)),
                samples -> {
                    loaded = samples;
                    onResult.accept(samples);
                },
                onProblem);
    }

    void loadSource(SavedJudgement saved, Row row, Consumer<Optional<String>> onResult, Consumer<String> onProblem) {
        read(history -> history.workloadSource(saved, row), onResult, onProblem);
    }

    void loadProvenance(SavedJudgement saved, Consumer<Provenance> onResult, Consumer<String> onProblem) {
        read(
                history -> new Provenance(
                        history.provenance(saved, Side.BASELINE), history.provenance(saved, Side.CANDIDATE)),
                onResult,
                onProblem);
    }

    private <T> void read(Function<History, T> reader, Consumer<T> onResult, Consumer<String> onProblem) {
        History history = workspace.useCases().history();
        workspace.services.background().run(() -> reader.apply(history), onResult, onProblem);
    }
}
