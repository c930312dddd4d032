package perfchecker.app.window.investigate;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import perfchecker.app.window.jobs.JobsViewModel;
import perfchecker.app.window.workspace.Workspace;
import perfchecker.core.Job;
import perfchecker.core.diagnosis.Analyzer;
import perfchecker.core.investigation.ToolCatalog;

/// The catalogue of tools, as far as it fits the search.
final class ToolsViewModel {
    final Workspace workspace;
    final StringProperty search = new SimpleStringProperty("");
    final ObservableList<ToolCatalog.Tool> shown = FXCollections.observableArrayList();

    private ToolCatalog all = new ToolCatalog(List.of());

    ToolsViewModel(Workspace workspace) {
        this.workspace = workspace;
        search.subscribe(this::filter);
        reload();
    }

    private void reload() {
        Path root = workspace.root();
        workspace.load(() -> workspace.useCases().investigations().tools(root), found -> {
            all = found;
            filter();
        });
    }

    private void filter() {
        shown.setAll(all.matching(search.get()).tools());
    }

    /// The job asks before it changes or downloads anything.
    void install(Analyzer analyzer) {
        Path root = workspace.root();
        Function<Job, Analyzer> work = job -> {
            workspace.useCases().investigations().install(root, analyzer, job);
            return analyzer;
        };
        workspace.beforeJob(() -> workspace.jobs.start(
                "Installing " + analyzer.key(),
                work,
                new JobsViewModel.Listener<Analyzer>(_ -> {}, _ -> reload(), workspace.problem::set)));
    }
}
