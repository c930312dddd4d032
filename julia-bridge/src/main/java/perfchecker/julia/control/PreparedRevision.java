package perfchecker.julia.control;

import java.io.File;
import java.nio.file.Path;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import perfchecker.core.TextFiles;
import perfchecker.core.measure.Failure;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.core.measure.Status;
import perfchecker.core.paired.Batch;
import perfchecker.core.source.PackageFolder;
import perfchecker.core.suite.SemVer;
import perfchecker.julia.environment.Environment;
import perfchecker.julia.environment.ProjectFile;
import perfchecker.julia.worker.Launch;
import perfchecker.julia.worker.Worker;
import perfchecker.julia.worker.WorkerFailure;

/// A revision that is ready to run: its exported files and its Julia environment.
///
/// @param packageFolder the package inside the export
public record PreparedRevision(
        JuliaRuntime runtime, Path export, Path packageFolder, Environment environment, int threads) {
    private static final Pattern MISSING_PACKAGE = Pattern.compile("Package (\\S+) not found in current path");

    Set<String> directDependencies() {
        Path file = PackageFolder.projectFile(packageFolder).orElseThrow();
        return ProjectFile.parse(TextFiles.read(file), file.toString()).deps().keySet();
    }

    /// The version that the package states; 0.0.0 if it states none.
    public SemVer version() {
        return environment
                .versionOf(environment.packageName())
                .flatMap(SemVer::parse)
                .orElse(SemVer.ZERO);
    }

    Launch launch(Launch.CompiledCode compiledCode) {
        return new Launch(
                runtime, environment.project(), packageFolder, environment.variables(), threads, compiledCode);
    }

    /// Loads the package, and makes sure that no other copy of it took this one's place.
    Batch importInto(Worker worker) {
        Worker.Imported imported = worker.importPackage(environment.packageName());
        if (!imported.entryFile().startsWith(packageFolder)) {
            String problem =
                    "Julia loaded " + imported.entryFile() + " instead of this revision's copy of the package.";
            throw new WorkerFailure(Failure.certain(Status.ERROR, problem));
        }
        return imported.cost();
    }

    /// A message in the user's terms: their own paths for those of the export, and the remedy for a missing package.
    public String explain(String message) {
        Matcher missing = MISSING_PACKAGE.matcher(message);
        if (missing.find()) {
            return "the package " + missing.group(1) + " is missing. " + environment.whereToAdd(missing.group(1));
        }
        return withoutExport(message, export, packageFolder);
    }

    public static String withoutExport(String message, Path export, Path packageFolder) {
        return message.replace(packageFolder + File.separator, "").replace(export + File.separator, "");
    }

    Failure explain(WorkerFailure thrown) {
        return thrown.failure().withMessage(explain(thrown.failure().message()));
    }
}
