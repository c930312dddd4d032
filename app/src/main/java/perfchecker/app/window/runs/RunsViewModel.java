package perfchecker.app.window.runs;

import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import perfchecker.app.window.ui.Background;
import perfchecker.app.window.workspace.Workspace;
import perfchecker.core.AtomicFiles;
import perfchecker.core.UserError;
import perfchecker.core.bundle.BundleReader;
import perfchecker.core.campaign.Campaign;
import perfchecker.core.compare.BundleComparison;
import perfchecker.core.compare.Changes;
import perfchecker.core.compare.FeatureCurves;
import perfchecker.core.compare.Limits;
import perfchecker.core.compare.VersionComparison;
import perfchecker.core.query.BlockMarkdown;
import perfchecker.core.query.DocumentBlock;
import perfchecker.core.report.ComparisonReports;
import perfchecker.core.report.RunReport;
import perfchecker.core.report.Table;
import perfchecker.core.settings.SuiteSettings;
import perfchecker.core.sheet.Sheet;
import perfchecker.core.store.SavedRun;
import perfchecker.core.store.SavedRuns;
import perfchecker.core.store.SavedSheets;

/// The saved runs below some folders, and the one on show.
public final class RunsViewModel {
    final ObservableList<SavedRun> runs = FXCollections.observableArrayList();
    final ObjectProperty<@Nullable SavedRun> chosen = new SimpleObjectProperty<>();
    final ObjectProperty<Optional<Shown>> opened = new SimpleObjectProperty<>(Optional.empty());
    final StringProperty problem = new SimpleStringProperty("");

    final Background background;

    /// Empty in a window without a package.
    final Optional<LiveViewModel> live;
    private final Supplier<List<Path>> folders;
    private final Set<Path> addedFolders = new LinkedHashSet<>();

    /// A result that has been read.
    sealed interface Shown {
        SavedRun saved();

        String summary();
    }

    record OpenedSheet(SavedRun saved, Sheet sheet) implements Shown {
        @Override
        public String summary() {
            return sheet.standing();
        }
    }

    /// A run that has been read, with all that its tabs show.
    record Opened(SavedRun saved, RunReport report, List<FeatureCurves> features, Table changes, Table absentTargets)
            implements Shown {
        @Override
        public String summary() {
            return report.summary();
        }

        static Opened read(SavedRun saved) {
            var versions = new VersionComparison(SavedRuns.read(saved.bundle()), Limits.NONE);
            return new Opened(
                    saved,
                    new RunReport(versions),
                    FeatureCurves.of(versions),
                    Changes.table(versions.changes()),
                    ComparisonReports.absentTargets(versions));
        }
    }

    /// The folders are asked for off the FX thread.
    public RunsViewModel(Background background, Supplier<List<Path>> folders) {
        this(background, folders, Optional.empty());
    }

    /// The runs of a package.
    public RunsViewModel(Workspace workspace) {
        this(workspace.services.background(), placesOf(workspace.root()), Optional.of(workspace));
    }

    private static Supplier<List<Path>> placesOf(Path root) {
        return () -> Stream.concat(
                        Stream.of(
                                root.resolve("perf/results"),
                                root.resolve(Campaign.USUAL_FOLDER),
                                SuiteSettings.of(root).reports()),
                        Stream.of(root, root.resolve("perf")).flatMap(folder -> SavedSheets.in(folder).stream()))
                .toList();
    }

    private RunsViewModel(Background background, Supplier<List<Path>> folders, Optional<Workspace> workspace) {
        this.live = workspace.map(open -> new LiveViewModel(open, this::show, problem));
        this.background = background;
        this.folders = folders;
        chosen.subscribe((_, saved) -> Optional.ofNullable(saved).ifPresent(this::open));
    }

    /// Lists the runs again, and stays on the chosen one.
    public void reload() {
        live.ifPresent(LiveViewModel::reload);
        list(saved -> saved.equals(chosen.get()));
    }

    /// Shows a bundle, or the newest one in a folder.
    public void show(Path place) {
        addedFolders.add(place);
        background.run(
                () -> SavedRuns.withSheetsBelow(List.of(place)),
                found -> {
                    if (found.isEmpty()) {
                        problem.set(
                                place
                                        + " holds no result. Choose a folder with a manifest.json, a report folder or a result file.");
                    } else {
                        list(found.getFirst()::equals);
                    }
                },
                problem::set);
    }

    private void list(Predicate<SavedRun> preferred) {
        List<Path> added = List.copyOf(addedFolders);
        background.run(
                () -> SavedRuns.withSheetsBelow(
                        Stream.concat(folders.get().stream(), added.stream()).toList()),
                found -> {
                    SavedRun next = found.stream()
                            .filter(preferred)
                            .findFirst()
                            .or(() -> found.stream().findFirst())
                            .orElse(null);
                    if (!found.equals(runs)) {
                        runs.setAll(found);
                    }
                    chosen.set(next);
                    if (next == null) {
                        opened.set(Optional.empty());
                    }
                },
                problem::set);
    }

    private void open(SavedRun saved) {
        problem.set("");
        background.run(
                () -> saved.sheet() ? new OpenedSheet(saved, SavedSheets.read(saved.bundle())) : Opened.read(saved),
                read -> ifChosen(saved, Optional.of(read), ""),
                message -> ifChosen(saved, Optional.empty(), message));
    }

    private void ifChosen(SavedRun saved, Optional<Shown> read, String message) {
        if (saved.equals(chosen.get())) {
            opened.set(read);
            problem.set(message);
        }
    }

    void compare(SavedRun baseline, Opened candidate, Consumer<BundleComparison> onResult) {
        problem.set("");
        background.run(
                () -> new BundleComparison(
                        SavedRuns.read(baseline.bundle()),
                        candidate.report.run().bundle(),
                        Limits.NONE),
                onResult,
                problem::set);
    }

    /// Writes a file off the FX thread.
    void export(Runnable write) {
        background.perform(write, () -> problem.set(""), problem::set);
    }

    /// Has the run on show fill some documentation blocks, and saves them.
    public void exportBlocks(List<DocumentBlock> blocks, Path file, Consumer<String> onProblem) {
        Optional<SavedRun> shown = Optional.ofNullable(chosen.get()).filter(saved -> !saved.sheet());
        Runnable write = () -> {
            SavedRun run = shown.or(() -> SavedRuns.withSheetsBelow(folders.get()).stream()
                            .filter(saved -> !saved.sheet())
                            .findFirst())
                    .orElseThrow(
                            () -> new UserError("There is no saved run to fill the blocks from. Run the suite first."));
            AtomicFiles.writeString(file, new BlockMarkdown(new BundleReader(run.bundle()).read()).write(blocks));
        };
        background.perform(write, () -> {}, onProblem);
    }

    static String title(SavedRun saved) {
        return Stream.of(
                        saved.name(),
                        RunReport.moment(saved.startedAt()),
                        saved.verdict().replace('_', ' '))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" · "));
    }
}
