package perfchecker.app.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import perfchecker.app.Wiring;
import perfchecker.core.judge.JudgeRequest;
import perfchecker.core.settings.Settings;
import perfchecker.core.settings.SettingsStore;
import perfchecker.core.settings.UserFolders;
import perfchecker.core.usecase.Bisect;
import perfchecker.core.usecase.CreateDemo;
import perfchecker.core.usecase.Desktop;
import perfchecker.core.usecase.Doctor;
import perfchecker.core.usecase.Judge;
import perfchecker.core.usecase.ScenarioRunner;
import perfchecker.core.usecase.UseCases;
import perfchecker.core.usecase.WatchSources;

/// The command line over use cases that a test supplies.
final class InMemoryWorkbench implements Desktop, SettingsStore {
    static final Terminal PIPE = new Terminal(false, false, false, 80, null);

    final List<Opened> windows = new ArrayList<>();
    Judge judge;
    Bisect bisect;
    Doctor doctor;
    CreateDemo demo;
    WatchSources watch;
    ScenarioRunner runner;
    Settings settings = Settings.DEFAULTS;
    Terminal terminal = PIPE;
    boolean display;
    Path workingDirectory;
    Context context;

    record Opened(Path folder, JudgeRequest comparison) {}

    record Printed(int exitCode, String out, String err) {}

    InMemoryWorkbench(Path workingDirectory) {
        this.workingDirectory = workingDirectory;
    }

    Printed run(String... args) {
        var out = new StringWriter();
        var err = new StringWriter();
        var output =
                new Output(new PrintWriter(out), new PrintWriter(err), terminal, workingDirectory.resolve("cache"));
        context = new Context(this::useCases, () -> runner, this, output, workingDirectory);
        int exitCode = new Cli(context).run(args);
        return new Printed(exitCode, out.toString(), err.toString());
    }

    UseCases useCases() {
        return new UseCases(
                judge,
                bisect,
                doctor,
                null,
                null,
                null,
                demo,
                watch,
                this,
                Wiring.useCases(UserFolders.under(workingDirectory.resolve("home")))
                        .suites(),
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null);
    }

    @Override
    public boolean hasDisplay() {
        return display;
    }

    @Override
    public void open(Path folder, String view, JudgeRequest comparison) {
        windows.add(new Opened(folder, comparison));
    }

    @Override
    public Settings load() {
        return settings;
    }

    @Override
    public void update(UnaryOperator<Settings> change) {
        settings = change.apply(settings);
    }
}
