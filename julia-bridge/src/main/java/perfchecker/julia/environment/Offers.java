package perfchecker.julia.environment;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perfchecker.core.UserError;
import perfchecker.julia.environment.Dependency.Origin;
import perfchecker.julia.environment.ProjectFile.Source;

/// Every version of a package that a revision could use, best first. Files are read only as far as needed.
final class Offers {
    private final Declarations declarations;
    private final Depots depots;
    private final Consumer<String> log;
    private final Siblings siblings;
    private final List<Project> projects;
    private final Map<Path, Optional<Manifest>> manifests = new HashMap<>();
    private final Map<Listing, Optional<Offer>> listings = new HashMap<>();

    private record Listing(Path manifest, String uuid) {}

    /// A `[sources]` entry and the folder of the project that has it.
    private record Stated(Source source, Path folder, boolean byDependent) {}

    Offers(Declarations declarations, Depots depots, Consumer<String> log) {
        this.declarations = declarations;
        this.depots = depots;
        this.log = log;
        this.siblings = new Siblings(declarations.paths().export());
        this.projects = declarations.all().stream()
                .flatMap(project -> project.withWorkspaces().stream())
                .toList();
    }

    /// Lists the ways to meet a need.
    ///
    /// @param manifestFiles in order of precedence
    Stream<Offer> toMeet(Need need, List<Path> manifestFiles) {
        if (need.uuid().equals(declarations.measured().uuid())) {
            return Stream.of(Offer.binding(declarations.measured()));
        }
        Optional<Dependency> bundled =
                depots.bundled(need.name()).filter(found -> found.uuid().equals(need.uuid()));
        if (bundled.isPresent() && !depots.upgradable().contains(need.name())) {
            return Stream.of(Offer.binding(bundled.get()));
        }
        Supplier<Stream<Offer>> listed =
                () -> manifestFiles.stream().flatMap(file -> listed(file, need.uuid()).stream());
        Pin pin = declarations.pinOf(need.uuid()).orElse(null);
        if (pin != null && pin.folder() != null) {
            return Stream.of(Offer.binding(
                    Dependency.of(Project.chosen(pin.folder()), pin.uuid(), new Origin.Folder(pin.folder(), false))));
        }
        if (pin != null && pin.releases() != null) {
            return listed.get().filter(offer -> pin.isMetBy(offer.dependency()));
        }
        Stated stated = stated(need).orElse(null);
        if (stated != null && stated.source instanceof Source.Git git) {
            return listed.get().filter(offer -> tracks(offer.dependency(), git));
        }
        if (stated != null && stated.source instanceof Source.Folder(String path)) {
            Optional<Dependency> found = declarations
                    .paths()
                    .packageAt(stated.folder, path, need.uuid())
                    .or(() -> siblings.proper(need.uuid()).findFirst());
            // A workload's project is the candidate's, and may name a folder that the baseline did without.
            if (found.isPresent() || stated.byDependent) {
                return found.map(Offer::binding).stream();
            }
        }
        return Stream.<Supplier<Stream<Offer>>>of(
                        () -> siblings.proper(need.uuid()).map(Offer::possible),
                        listed,
                        () -> bundled.map(Offer::binding).stream(),
                        () -> siblings.fixtures(need.uuid()).map(Offer::possible))
                .flatMap(Supplier::get);
    }

    /// What a `[sources]` table says about a need.
    Optional<Source> source(Need need) {
        boolean overruled = declarations
                .pinOf(need.uuid())
                .filter(pin -> pin.releases() != null)
                .isPresent();
        return overruled ? Optional.empty() : stated(need).map(Stated::source);
    }

    List<Pin> pins() {
        return declarations.pins();
    }

    /// Finds a package that no project declares.
    Optional<String> uuidOf(String name, List<Path> manifestFiles) {
        return siblings.uuidOf(name)
                .or(() -> manifestFiles.stream()
                        .flatMap(file -> manifest(file).flatMap(manifest -> manifest.uuidOf(name)).stream())
                        .findFirst());
    }

    /// Call it after something was installed.
    void forgetListings() {
        listings.clear();
    }

    private Optional<Stated> stated(Need need) {
        Offer by = need.by();
        if (by != null && by.dependency().origin() instanceof Origin.Folder origin && origin.inExport()) {
            Source source = by.dependency().declared().sources().get(need.name());
            if (source != null) {
                return Optional.of(new Stated(source, origin.folder(), true));
            }
        }
        for (Project project : projects) {
            Source source = project.declared().sources().get(need.name());
            if (source != null) {
                return Optional.of(new Stated(source, project.folder(), false));
            }
        }
        if (by != null && by.dependency().origin() instanceof Origin.Folder origin) {
            return Optional.ofNullable(by.dependency().declared().sources().get(need.name()))
                    .map(source -> new Stated(source, origin.folder(), false));
        }
        return Optional.empty();
    }

    private static boolean tracks(Dependency dependency, Source.Git wanted) {
        Source.Git actual = dependency.origin() instanceof Origin.Stored stored ? stored.repository() : null;
        return actual != null
                && actual.url().equals(wanted.url())
                && Objects.equals(actual.subdir(), wanted.subdir())
                && (wanted.rev() == null || wanted.rev().equals(actual.rev()));
    }

    private Optional<Offer> listed(Path file, String uuid) {
        return listings.computeIfAbsent(
                new Listing(file, uuid),
                _ -> manifest(file)
                        .flatMap(manifest -> dependency(
                                        manifest, manifest.entries().get(uuid))
                                .filter(dependency -> runsOnThisJulia(dependency, manifest)))
                        .map(dependency -> new Offer(dependency, file, false)));
    }

    private Optional<Dependency> dependency(Manifest manifest, Manifest.@Nullable Entry entry) {
        if (entry == null) {
            return Optional.empty();
        }
        if (entry.path() != null) {
            return declarations.paths().packageAt(manifest.file().resolveSibling(""), entry.path(), entry.uuid());
        }
        return Optional.ofNullable(entry.treeHash()).map(treeHash -> depots.stored(entry, treeHash));
    }

    private boolean runsOnThisJulia(Dependency dependency, Manifest manifest) {
        String julia = depots.julia().version();
        String compat = dependency.declared().compat().get("julia");
        return compat == null
                || dependency.isInExport()
                || Version.satisfies(julia, compat)
                || Version.minorRelease(julia)
                        .equals(Version.minorRelease(Objects.toString(manifest.juliaVersion(), "")));
    }

    private Optional<Manifest> manifest(Path file) {
        return manifests.computeIfAbsent(file, _ -> {
            try {
                return Optional.of(Manifest.read(file, declarations.paths().describe(file)));
            } catch (UserError e) {
                log.accept("Skipped: " + e.getMessage());
                return Optional.empty();
            }
        });
    }
}
