package perfchecker.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.lang.reflect.RecordComponent;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.testfx.util.WaitForAsyncUtils;
import perfchecker.app.Wiring;
import perfchecker.app.usecase.Toolbox;
import perfchecker.app.usecase.notebook.NotebookService;
import perfchecker.app.usecase.terminal.TerminalService;
import perfchecker.core.TextFiles;
import perfchecker.core.judge.MeasureOptions;
import perfchecker.core.settings.FolderSettings;
import perfchecker.core.settings.Settings;
import perfchecker.core.settings.UserFolders;
import perfchecker.core.source.PackageFolder;
import perfchecker.core.usecase.Notebooks;
import perfchecker.core.usecase.UseCases;
import perfchecker.window.WindowDriver;

/// The real use cases, with notebooks and REPLs kept away from the user's own depot and folders.
final class SessionBench {
    static final Duration JULIA_PATIENCE = Duration.ofMinutes(5);

    final UserFolders folders;
    final NotebookService notebooks;
    final TerminalService terminals;
    private final UseCases real;

    /// Packages in the depots of `JULIA_DEPOT_PATH`, or else of the user's, are found. Nothing is written there.
    SessionBench(Path settings) {
        folders =
                new UserFolders(settings, UserFolders.under(SamplePackage.HOME).cache());
        real = Wiring.useCases(folders);
        String known = Objects.requireNonNullElse(
                System.getenv("JULIA_DEPOT_PATH"), UserFolders.home().resolve(".julia") + File.pathSeparator);
        Map<String, String> variables = Map.of(
                "PERFCHECKER_HOME",
                SamplePackage.HOME.toString(),
                "JULIA_DEPOT_PATH",
                SamplePackage.HOME.resolve("user-depot") + File.pathSeparator + known,
                "JULIA_HISTORY",
                settings.resolve("history.jl").toString(),
                "JULIA_PKG_OFFLINE",
                "true",
                "JULIA_PKG_SERVER",
                "");
        Toolbox tools = ((NotebookService) real.notebooks()).tools();
        notebooks = new NotebookService(tools, variables);
        terminals = new TerminalService(tools, variables);
    }

    SessionBench trusting(Path root) {
        var trusted = Map.of(PackageFolder.locate(root), new FolderSettings(true, MeasureOptions.DEFAULTS));
        real.settings().update(_ -> new Settings(null, Settings.DEFAULTS.cacheLimitBytes(), trusted));
        return this;
    }

    /// Copies the Julia project that a variable names into a package. The test is skipped without it.
    static void copyProject(String variable, SamplePackage sample, String destination) {
        String project = System.getenv(variable);
        assumeTrue(project != null, variable + " is not set");
        for (String name : List.of("Project.toml", "Manifest.toml")) {
            sample.write(destination + "/" + name, TextFiles.read(Path.of(project, name)));
        }
    }

    WindowDriver open(Path root, Notebooks sessions) throws TimeoutException, ReflectiveOperationException {
        var parts = new ArrayList<Object>();
        for (RecordComponent part : UseCases.class.getRecordComponents()) {
            parts.add(
                    switch (part.getName()) {
                        case "notebooks" -> sessions;
                        case "terminals" -> terminals;
                        default -> part.getAccessor().invoke(real);
                    });
        }
        var window =
                new WindowDriver((UseCases) UseCases.class.getConstructors()[0].newInstance(parts.toArray()), folders);
        window.start(root, null);
        return window;
    }

    /// Waits until a text, read on the FX thread, holds `part`.
    static void awaitPart(Callable<String> text, String part) {
        Instant deadline = Instant.now().plus(JULIA_PATIENCE);
        String seen = WindowDriver.onFx(text);
        while (!seen.contains(part) && Instant.now().isBefore(deadline)) {
            WaitForAsyncUtils.sleep(200, TimeUnit.MILLISECONDS);
            seen = WindowDriver.onFx(text);
        }
        assertThat(seen).contains(part);
    }
}
