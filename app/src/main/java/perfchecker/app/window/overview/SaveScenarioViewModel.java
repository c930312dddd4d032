package perfchecker.app.window.overview;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import perfchecker.app.window.workload.ExpressionForm;
import perfchecker.app.window.workspace.Workspace;
import perfchecker.core.cases.Catalog;
import perfchecker.core.cases.Expression;
import perfchecker.core.usecase.SetUpPackage.FileChange;

/// Plans the files that would keep a quick expression, and writes them. Planning starts Julia's parser, so it
/// waits for a pause in the typing and runs once at a time.
final class SaveScenarioViewModel {
    private static final Executor AFTER_A_PAUSE =
            CompletableFuture.delayedExecutor(300, TimeUnit.MILLISECONDS, Platform::runLater);

    final StringProperty name;
    /// Empty unless it is the plan for the name as it now stands.
    final ObservableList<FileChange> plan = FXCollections.observableArrayList();
    final StringProperty problem = new SimpleStringProperty("");

    private final Workspace workspace;
    private final Expression expression;
    private boolean planning;

    SaveScenarioViewModel(Workspace workspace, ExpressionForm form) {
        this.workspace = workspace;
        this.expression = form.expression();
        this.name = new SimpleStringProperty(form.name.get());
        name.subscribe((_, typed) -> {
            plan.clear();
            problem.set("");
            AFTER_A_PAUSE.execute(() -> {
                if (typed.equals(name.get())) {
                    replan();
                }
            });
        });
        replan();
    }

    private void replan() {
        if (planning) {
            return;
        }
        planning = true;
        Path root = workspace.root();
        String typed = name.get();
        workspace
                .services
                .background()
                .run(
                        () -> workspace.useCases().setUp().planScenario(root, typed.strip(), expression),
                        unlessRenamed(typed, plan::setAll),
                        unlessRenamed(typed, problem::set));
    }

    private <T> Consumer<T> unlessRenamed(String typed, Consumer<T> receiver) {
        return answer -> {
            planning = false;
            if (name.get().equals(typed)) {
                receiver.accept(answer);
            } else {
                replan();
            }
        };
    }

    /// @param onWritten gets a sentence that says what was saved
    void write(Consumer<String> onWritten) {
        List<FileChange> changes = List.copyOf(plan);
        String report = "Saved “" + name.get().strip() + "” in " + Catalog.USUAL_PATH;
        plan.clear();
        Runnable written = () -> {
            workspace.refresh();
            onWritten.accept(report);
        };
        workspace
                .services
                .background()
                .perform(() -> workspace.useCases().setUp().apply(changes), written, problem::set);
    }
}
