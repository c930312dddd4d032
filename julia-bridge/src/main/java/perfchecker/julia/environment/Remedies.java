package perfchecker.julia.environment;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import perfchecker.core.UserError;
import perfchecker.julia.environment.Composition.Gap;
import perfchecker.julia.environment.ProjectFile.Source;

/// What to tell the user about a package that is missing.
final class Remedies {
    private Remedies() {}

    static String whereToAdd(String name, Declarations declarations) {
        RevisionPaths paths = declarations.paths();
        Optional<Project> declaring = declarations.all().stream()
                .filter(project -> project.declared().uuidOf(name).isPresent())
                .findFirst();
        if (declaring.isPresent()) {
            return name + " is declared in " + paths.describe(declaring.get().file())
                    + ", but no version that fits is installed: install it there with Pkg,"
                    + " or run again with --allow-downloads.";
        }
        Path file = declarations.forWorkloads().stream()
                .map(Project::file)
                .findFirst()
                .orElse(declarations.own().folder().resolve("perf", "Project.toml"));
        return addTo(name, paths.describe(file));
    }

    static String whereToAdd(String name, Project existing) {
        return existing.declared().deps().containsKey(name)
                ? name + " is declared in " + existing.file() + " but not installed: run Pkg.instantiate() there."
                : addTo(name, existing.file().toString());
    }

    private static String addTo(String name, String file) {
        return "Add it to " + file + ": activate that project in Julia and run Pkg.add(\"" + name + "\").";
    }

    /// The error for a measured package that lacks a dependency.
    ///
    /// @param pkgSaid why a download that was allowed failed
    static UserError missing(Gap gap, Offers offers, Optional<String> pkgSaid) {
        List<Need> unmet = gap.attempt().unmet();
        String causes = unmet.stream()
                .map(need -> cause(need, gap, offers))
                .distinct()
                .limit(5)
                .collect(Collectors.joining(" "));
        String remedy = pkgSaid.map(text -> "Pkg could not provide it either. If it is not registered, give its path"
                        + " or URL in [sources], or add it with Pkg.develop. Pkg said:\n" + text)
                .orElse(
                        "Run again with --allow-downloads, or install it with Pkg.instantiate() in the package's project.");
        return new MissingPackages(
                hasWrongPath(gap, offers) ? causes : causes + " " + remedy,
                unmet.stream().map(Need::name).distinct().toList());
    }

    /// No download can make up for such a path.
    static boolean hasWrongPath(Gap gap, Offers offers) {
        return gap.attempt().unmet().stream()
                .anyMatch(need -> statedPath(need, offers).isPresent());
    }

    private static Optional<String> statedPath(Need need, Offers offers) {
        Offer by = need.by();
        if (by == null
                || !by.dependency().isInExport()
                || offers.toMeet(need, List.of()).findAny().isPresent()) {
            return Optional.empty();
        }
        return by.dependency().declared().sources().get(need.name()) instanceof Source.Folder(String path)
                ? Optional.of(path)
                : Optional.empty();
    }

    private static String cause(Need need, Gap gap, Offers offers) {
        String who = need.by() == null ? "The run" : need.by().dependency().name();
        Offer held = gap.attempt().chosen().get(need.uuid());
        String problem = statedPath(need, offers)
                .map(path -> "its [sources] path \"" + path + "\" does not hold that package; correct the path or"
                        + " restore the folder")
                .orElse(
                        held == null
                                ? "no version that fits is installed"
                                : "other packages need " + held.dependency().describe());
        return who + " needs " + need.describe() + ", but " + problem + ".";
    }
}
