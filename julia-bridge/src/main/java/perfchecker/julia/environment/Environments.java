package perfchecker.julia.environment;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import perfchecker.core.Job;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.core.settings.UserFolders;
import perfchecker.julia.cache.CacheLayout;
import perfchecker.julia.cache.Exports;
import perfchecker.julia.cache.Lease;
import perfchecker.julia.process.Supervisor;

/// Provides environments. It writes only to the cache folder.
public final class Environments {
    private final CacheLayout layout;
    private final Exports exports;
    private final PkgRunner pkg;
    private final Consents consents = new Consents();

    public Environments(Supervisor supervisor, UserFolders folders) {
        this(supervisor, folders, Map.of());
    }

    /// Lets tests point Pkg away from the package server.
    Environments(Supervisor supervisor, UserFolders folders, Map<String, String> pkgVariables) {
        this.layout = new CacheLayout(folders);
        this.exports = new Exports(folders);
        this.pkg = new PkgRunner(supervisor, folders, pkgVariables);
    }

    /// The environment of one revision. Prepare the baseline first: where Pkg has to choose versions, the next
    /// revision takes the same ones if its bounds allow them.
    public Environment prepare(EnvironmentRequest request, Job job) {
        var depots = new Depots(request.runtime(), layout.depot());
        Declarations declarations = Declarations.read(request, job.log());
        Preferences preferences = Preferences.of(declarations, depots);
        var resolutions = new Resolutions(layout, request);
        Provisioner.Result result = new Provisioner(
                        declarations, depots, request.extraPackages(), resolutions, pkg, consents.remembering(job))
                .provide();

        var contents = new Environment.Contents(
                declarations.measured().name(),
                result.composition(),
                preferences,
                result.substitutions(),
                name -> Remedies.whereToAdd(name, declarations));
        Lease files =
                exports.exportEnvironment(EnvironmentFiles.of(result.composition(), preferences, request.runtime()));
        return new Environment(Project.chosen(files.folder()), depots, contents, List.of(files, layout.leaseDepot()));
    }

    /// What a Julia process needs to see a project and the standard library, and to compile into our depot.
    public Map<String, String> variables(JuliaRuntime runtime, Path project) {
        return new Depots(runtime, layout.depot()).variables(project);
    }

    /// A project of the user's as it is. Nothing is installed or changed.
    public Environment existing(JuliaRuntime runtime, Path project) {
        var depots = new Depots(runtime, layout.depot());
        Project chosen = Project.chosen(project);
        return new Environment(chosen, depots, ExistingProject.contents(chosen, depots), List.of(layout.leaseDepot()));
    }
}
