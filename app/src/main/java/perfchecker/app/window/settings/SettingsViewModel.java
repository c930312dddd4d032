package perfchecker.app.window.settings;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import perfchecker.app.window.ui.TypedNumbers;
import perfchecker.app.window.ui.Wording;
import perfchecker.app.window.workspace.JuliaProjects;
import perfchecker.app.window.workspace.Workspace;
import perfchecker.core.UserError;
import perfchecker.core.cases.Collector;
import perfchecker.core.judge.MeasureOptions;
import perfchecker.core.report.Phrases;
import perfchecker.core.settings.FolderSettings;
import perfchecker.core.settings.Settings;
import perfchecker.core.settings.VsCodeSettings;

/// The settings as text that is being edited. Saving checks every field before it stores any.
public final class SettingsViewModel {
    private static final int GIB = 1 << 30;
    private static final int WEEK_SECONDS = 604_800;

    final StringProperty tolerance = new SimpleStringProperty("");
    final StringProperty budget = new SimpleStringProperty("");
    final StringProperty timeout = new SimpleStringProperty("");
    final StringProperty threads = new SimpleStringProperty("");
    final ObjectProperty<Optional<Collector>> collector = new SimpleObjectProperty<>(Optional.empty());
    final StringProperty project = new SimpleStringProperty("");
    final BooleanProperty trusted = new SimpleBooleanProperty();
    final StringProperty julia = new SimpleStringProperty("");
    final StringProperty cacheLimit = new SimpleStringProperty("");
    final BooleanProperty edited = new SimpleBooleanProperty();
    final StringProperty problem = new SimpleStringProperty("");
    /// What the package's VS Code settings suggest; empty for nothing.
    final StringProperty suggestion = new SimpleStringProperty("");

    final Workspace workspace;
    private final Map<StringProperty, String> suggested = new HashMap<>();

    public SettingsViewModel(Workspace workspace) {
        this.workspace = workspace;
        Stream.<ObservableValue<?>>of(
                        tolerance, budget, timeout, threads, collector, project, trusted, julia, cacheLimit)
                .forEach(field -> field.subscribe((_, _) -> edited.set(true)));
        revert();
        Path root = workspace.root();
        workspace.services.background().run(() -> VsCodeSettings.of(root), this::suggest, problem::set);
        workspace.settings.subscribe((_, _) -> {
            if (!edited.get()) {
                revert();
            }
        });
    }

    /// A repository may only suggest an executable, so nothing of this applies until the user saves it.
    private void suggest(VsCodeSettings imported) {
        var parts = new StringJoiner(", ", VsCodeSettings.FILE + " suggests ", ".").setEmptyValue("");
        imported.text("juliaExecutable")
                .filter(program -> !program.equals("julia"))
                .ifPresent(program -> {
                    suggested.put(julia, program);
                    parts.add("the Julia " + program);
                });
        imported.text("scenarioProject").ifPresent(folder -> {
            suggested.put(project, folder);
            parts.add("the project " + folder);
        });
        imported.count("scenarioThreads").ifPresent(count -> {
            suggested.put(threads, Integer.toString(count));
            parts.add(Wording.count(count, "thread"));
        });
        suggestion.set(parts.toString());
    }

    void adoptSuggestion() {
        suggested.forEach(StringProperty::set);
        suggestion.set("");
    }

    void revert() {
        Settings settings = workspace.settings.get();
        MeasureOptions options = workspace.folderSettings().options();
        tolerance.set(Phrases.percent(options.tolerance()).replace("%", ""));
        budget.set(
                options.budget() == null ? "" : Long.toString(options.budget().toSeconds()));
        timeout.set(Long.toString(options.timeout().toSeconds()));
        threads.set(Integer.toString(options.threads()));
        collector.set(Optional.ofNullable(options.collector()));
        project.set(Objects.toString(options.project(), ""));
        trusted.set(workspace.folderSettings().trusted());
        julia.set(Objects.toString(settings.julia(), ""));
        cacheLimit.set(BigDecimal.valueOf((double) settings.cacheLimitBytes() / GIB)
                .setScale(3, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString());
        problem.set("");
        edited.set(false);
    }

    void save() {
        try {
            var folder = new FolderSettings(trusted.get(), typedOptions());
            Path executable = Wording.typedPath(julia.get(), workspace.root());
            long limit = Math.round(TypedNumbers.decimal("Cache limit", cacheLimit.get(), 0.1, 10_000)
                            .doubleValue()
                    * GIB);
            store(folder, executable, limit);
        } catch (UserError e) {
            problem.set(e.getMessage());
        }
    }

    private MeasureOptions typedOptions() {
        return new MeasureOptions(
                TypedNumbers.decimal("Tolerance", tolerance.get(), 0, 99)
                        .movePointLeft(2)
                        .doubleValue(),
                budget.get().isBlank()
                        ? null
                        : Duration.ofSeconds(TypedNumbers.whole("Budget", budget.get(), 1, WEEK_SECONDS)),
                Duration.ofSeconds(TypedNumbers.whole("Timeout", timeout.get(), 1, WEEK_SECONDS)),
                TypedNumbers.whole("Threads", threads.get(), 1, 1024),
                collector.get().orElse(null),
                Wording.typedPath(project.get(), workspace.root()));
    }

    private void store(FolderSettings folder, @Nullable Path executable, long limit) {
        boolean newJulia = executable != null
                && !executable.equals(workspace.settings.get().julia());
        UnaryOperator<Settings> withFolder = workspace.inFolder(_ -> folder);
        Runnable check = () -> {
            JuliaProjects.check(folder.options().project());
            if (newJulia) {
                workspace.useCases().inspect().findJulia(executable);
            }
        };
        Runnable write = () -> workspace.updateSettings(
                all -> new Settings(executable, limit, withFolder.apply(all).folders()), this::revert, problem::set);
        workspace.services.background().perform(check, write, problem::set);
    }
}
