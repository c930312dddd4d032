package perfchecker.julia.session;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import perfchecker.core.AtomicFiles;
import perfchecker.core.json.TomlText;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.core.settings.UserFolders;
import perfchecker.core.usecase.Terminals;
import perfchecker.julia.process.Child;
import perfchecker.julia.process.Supervisor;
import perfchecker.julia.runtime.JuliaScripts;

/// Julia on a pseudo-terminal. `repl.jl` reads what to begin with from a file, so that names travel as data.
public final class JuliaRepl implements Terminals.Repl {
    private final Child child;
    private final Runnable release;

    private JuliaRepl(Child child, Runnable release) {
        this.child = child;
        this.release = release;
    }

    /// Starts Julia as the user would, with their start-up file and history.
    ///
    /// @param request the TOML values that `repl.jl` reads; none for a plain prompt
    /// @param variables laid over the inherited ones
    /// @param release runs when the REPL is closed
    public static JuliaRepl start(
            Supervisor supervisor,
            UserFolders folders,
            JuliaRuntime julia,
            Path project,
            Map<String, Object> request,
            Map<String, String> variables,
            Runnable release) {
        var command =
                new ArrayList<>(List.of(julia.executable().toString(), "-i", "--color=yes", "--project=" + project));
        if (!request.isEmpty()) {
            Path file = AtomicFiles.temporarySibling(
                    folders.cache().toAbsolutePath().resolve("repl.toml"));
            AtomicFiles.writeString(file, "request = " + TomlText.inline(request));
            command.addAll(List.of(
                    "--banner=no",
                    JuliaScripts.install(folders, JuliaRepl.class, "repl.jl").toString(),
                    file.toString()));
        }
        var all = new HashMap<>(variables);
        all.put("TERM", "xterm-256color");
        return new JuliaRepl(supervisor.startInTerminal(command, project, all), release);
    }

    @Override
    public InputStream screen() {
        return child.stdout();
    }

    @Override
    public OutputStream keyboard() {
        return child.stdin();
    }

    @Override
    public void resize(int columns, int rows) {
        child.resize(columns, rows);
    }

    @Override
    public int awaitExit() {
        return child.awaitExitCode();
    }

    @Override
    public void close() {
        child.close();
        try {
            child.stdin().close();
            child.stdout().close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            release.run();
        }
    }
}
