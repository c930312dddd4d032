package perfchecker.app.usecase.notebook;

import java.net.URI;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import perfchecker.app.usecase.Toolbox;
import perfchecker.core.Job;
import perfchecker.core.UserError;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.core.source.TreeFile.Kind;
import perfchecker.core.usecase.Notebooks;
import perfchecker.julia.process.Browsers;
import perfchecker.julia.process.Editors;
import perfchecker.julia.session.PlutoServer;
import perfchecker.julia.session.ToolProject;

/// Checks a notebook, provides Pluto, and starts a server for it.
///
/// @param variables laid over those that Julia inherits
public record NotebookService(Toolbox tools, Map<String, String> variables) implements Notebooks {
    private static final String PLUTO = "Pluto";

    public NotebookService(Toolbox tools) {
        this(tools, Map.of());
    }

    @Override
    public void create(Kind kind, Path root, Path file) {
        NotebookFiles.create(kind, root, file);
    }

    @Override
    public Session open(Path root, Path file, boolean reinstall, Job job, Consumer<String> onCrash) {
        Path notebook = NotebookFiles.require(file);
        requireTrusted(notebook);
        new RecentNotebooks(tools.folders()).add(root, notebook);
        job.announce("Looking for Pluto");
        JuliaRuntime julia = tools.engine().julia().get();
        var pluto = new ToolProject(root.resolve(ENVIRONMENT), PLUTO, "1");
        Optional<String> need = reinstall ? Optional.of("Pluto is to be installed again.") : need(pluto, julia);
        need.ifPresent(reason -> pluto.install(reason, julia, tools.supervisor(), tools.folders(), variables, job));
        NotebookFiles.trimToHeader(notebook);
        var all = new HashMap<>(CommandLineVariables.ofThisProcess());
        all.putAll(variables);
        return PlutoServer.start(
                tools.supervisor(),
                PlutoServer.Plan.of(julia, pluto.folder(), notebook, tools.folders(), all),
                job,
                onCrash);
    }

    private void requireTrusted(Path notebook) {
        boolean trusted = tools.settings().load().folders().entrySet().stream()
                .anyMatch(folder -> folder.getValue().trusted() && notebook.startsWith(folder.getKey()));
        if (!trusted) {
            throw new UserError("Opening a notebook runs its cells, and " + notebook
                    + " is in no folder that you trust. Copy it into this package if you trust its authors.");
        }
    }

    /// Why Pluto has to be installed, if it has.
    private Optional<String> need(ToolProject pluto, JuliaRuntime julia) {
        Optional<String> version = ToolProject.versionIn(
                pluto.folder(), PLUTO, julia, tools.engine().environments());
        return version.isEmpty()
                ? Optional.of("Notebooks need Pluto, which is not installed.")
                : version.filter(found -> !found.startsWith("1."))
                        .map(found -> "Notebooks need Pluto 1.x, and " + found + " is installed.");
    }

    @Override
    public List<Path> recent(Path root) {
        return new RecentNotebooks(tools.folders()).of(root);
    }

    @Override
    public List<Path> inPackage(Path root) {
        return NotebookFiles.in(root.resolve(USUAL_FOLDER));
    }

    @Override
    public void forget(Path root, Path file) {
        new RecentNotebooks(tools.folders()).remove(root, file);
    }

    @Override
    public void browse(URI address) {
        Browsers.open(address);
    }

    @Override
    public void edit(Path file) {
        Editors.open(file, 1);
    }

    @Override
    public Notebooks.Calls calls() {
        return new NotebookCalls(tools.useCases().get().suites());
    }
}
