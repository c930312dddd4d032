package perfchecker.julia.environment;

import java.io.File;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import perfchecker.core.Sha256;
import perfchecker.core.UserError;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.julia.environment.Dependency.Origin;

/// What is installed: in our depot, which alone is written to, in the user's behind it, and with Julia itself.
final class Depots {
    private static final String SLUG_DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

    private final JuliaRuntime julia;
    private final List<Path> depots;
    private final Map<String, Optional<Dependency>> bundled = new HashMap<>();

    Depots(JuliaRuntime julia, Path ownDepot) {
        if (ownDepot.toString().contains(File.pathSeparator)) {
            throw new UserError("Julia cannot use the cache folder " + ownDepot + ", since its path contains '"
                    + File.pathSeparator + "'. Set PERFCHECKER_HOME to another folder.");
        }
        this.julia = julia;
        this.depots = Stream.concat(Stream.of(ownDepot), julia.depots().stream())
                .distinct()
                .toList();
    }

    JuliaRuntime julia() {
        return julia;
    }

    /// With these, Julia sees that project and the standard library, and nothing of the user's default environment.
    Map<String, String> variables(Path project) {
        return Map.of(
                "JULIA_DEPOT_PATH",
                depots.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)),
                "JULIA_LOAD_PATH",
                "@" + File.pathSeparator + "@stdlib",
                "JULIA_PROJECT",
                project.toString(),
                // Julia would keep ten, fewer than a suite may have targets. The cache has a size limit of its own.
                "JULIA_MAX_NUM_PRECOMPILE_FILES",
                "100",
                "JULIA_PKG_PRECOMPILE_AUTO",
                "0");
    }

    Set<String> standardLibraries() {
        return list(julia.standardLibrary()).map(File::getName).collect(Collectors.toCollection(TreeSet::new));
    }

    Optional<Dependency> bundled(String name) {
        return bundled.computeIfAbsent(
                name,
                _ -> Project.ifReadable(julia.standardLibrary().resolve(name))
                        .filter(project -> name.equals(project.declared().name()))
                        .flatMap(project -> Optional.ofNullable(
                                        project.declared().uuid())
                                .map(uuid -> Dependency.of(project, uuid, new Origin.Bundled(project.folder())))));
    }

    /// These ship with Julia, yet Pkg looks for them in a registry and may install another version.
    List<String> upgradable() {
        return julia.isAtLeast(1, 11) ? List.of("DelimitedFiles", "Statistics") : List.of("DelimitedFiles");
    }

    /// The entry as a package, installed or not.
    Dependency stored(Manifest.Entry entry, String treeHash) {
        Optional<Path> folder = find(Path.of("packages", entry.name(), slug(entry.uuid(), treeHash)));
        ProjectFile declared = folder.flatMap(Project::ifReadable)
                .map(Project::declared)
                .orElseGet(() -> ProjectFile.withOnly(entry.deps(), new TreeMap<>()));
        var origin = new Origin.Stored(treeHash, entry.repository(), folder.orElse(null));
        return new Dependency(entry.name(), entry.uuid(), entry.version(), origin, declared);
    }

    boolean hasArtifact(String treeHash) {
        return find(Path.of("artifacts", treeHash)).isPresent();
    }

    boolean hasRegistry() {
        return listAll("registries")
                .anyMatch(file -> file.getName().endsWith(".toml") || new File(file, "Registry.toml").isFile());
    }

    Optional<Project> defaultEnvironment() {
        return find(Path.of("environments", "v" + Version.minorRelease(julia.version())))
                .flatMap(Project::ifReadable);
    }

    /// Changes when a package is installed or a registry updated.
    String state() {
        return stamp(listAll("packages")) + registryState();
    }

    /// Changes when a registry is updated.
    String registryState() {
        return stamp(listAll("registries").flatMap(Depots::witnesses));
    }

    /// The files whose times tell when a registry changed: all of them, unless Git or Pkg keeps the folder.
    private static Stream<File> witnesses(File registry) {
        List<File> keepers = Stream.of(".git", ".tree_info.toml")
                .map(name -> new File(registry, name))
                .filter(File::exists)
                .toList();
        return Stream.concat(
                Stream.of(registry),
                keepers.isEmpty() ? list(registry.toPath()).flatMap(Depots::witnesses) : keepers.stream());
    }

    private static String stamp(Stream<File> files) {
        return Sha256.of(files.map(file -> file + " " + file.lastModified() + " " + file.length())
                .sorted()
                .collect(Collectors.joining("\n")));
    }

    private Optional<Path> find(Path inDepot) {
        return depots.stream()
                .map(depot -> depot.resolve(inDepot))
                .filter(Files::isDirectory)
                .findFirst();
    }

    private Stream<File> listAll(String folder) {
        return depots.stream().flatMap(depot -> list(depot.resolve(folder)));
    }

    private static Stream<File> list(Path folder) {
        return Stream.ofNullable(folder.toFile().listFiles()).flatMap(Stream::of);
    }

    /// The name of an installed version's folder, as `Base.version_slug` has it.
    static String slug(String uuid, String treeHash) {
        UUID id = UUID.fromString(uuid);
        var checksum = new CRC32C();
        checksum.update(ByteBuffer.allocate(16)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putLong(id.getLeastSignificantBits())
                .putLong(id.getMostSignificantBits())
                .array());
        checksum.update(HexFormat.of().parseHex(treeHash));
        var slug = new StringBuilder();
        for (long rest = checksum.getValue(); slug.length() < 5; rest /= SLUG_DIGITS.length()) {
            slug.append(SLUG_DIGITS.charAt((int) (rest % SLUG_DIGITS.length())));
        }
        return slug.toString();
    }
}
