package perfchecker.julia.environment;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import perfchecker.core.AtomicFiles;
import perfchecker.core.Cancellation;
import perfchecker.core.Job;
import perfchecker.core.Sha256;
import perfchecker.core.json.TomlText;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.core.settings.UserFolders;
import perfchecker.core.source.FileTree;
import perfchecker.core.source.TreeFile;
import perfchecker.julia.cache.CacheLayout;
import perfchecker.julia.cache.Exports;
import perfchecker.julia.cache.Lease;
import perfchecker.julia.process.Supervisor;
import perfchecker.julia.runtime.JuliaLocator;

/// A user's machine in a temporary folder: a checkout, a depot and a real Julia.
final class Workshop implements AutoCloseable {
    static final String STATISTICS = "Statistics = \"10745b16-79ce-11e8-11f9-7d13ad32a3b2\"\n";

    final Supervisor supervisor = new Supervisor();
    final List<String> log = new CopyOnWriteArrayList<>();
    final List<String> activities = new ArrayList<>();
    final List<String> questions = new ArrayList<>();
    final Path user;
    final Path checkout;
    final Path depot;
    final JuliaRuntime julia;
    final Environments environments;
    private final UserFolders folders;
    private final List<Runnable> closers = new ArrayList<>();

    Workshop(Path root, Path executable) throws IOException {
        user = root.toRealPath().resolve("the user's $files é");
        checkout = Files.createDirectories(user.resolve("repo"));
        depot = user.resolve("depot");
        folders = UserFolders.under(root.toRealPath().resolve("our \"home\" $é"));
        JuliaRuntime found = new JuliaLocator(supervisor, folders).find(executable);
        julia = new JuliaRuntime(
                found.executable(),
                found.version(),
                found.standardLibrary(),
                List.of(depot, found.standardLibrary().getParent().getParent()),
                found.kernel(),
                found.architecture(),
                found.cpuName(),
                found.hostName());
        environments = new Environments(supervisor, folders, Map.of("JULIA_PKG_SERVER", ""));
    }

    static String uuid(String name) {
        return UUID.nameUUIDFromBytes(name.getBytes(StandardCharsets.UTF_8)).toString();
    }

    /// The lines of a `[deps]` table.
    static String named(String... names) {
        return Stream.of(names)
                .map(name -> name + " = \"" + uuid(name) + "\"\n")
                .collect(Collectors.joining());
    }

    static String project(String name, String version, String rest) {
        return "name = \"" + name + "\"\nuuid = \"" + uuid(name) + "\"\nversion = \"" + version + "\"\n" + rest;
    }

    /// Writes a package that imports its dependencies and whose `MARK` tells which copy was loaded.
    static void writePackage(Path folder, String name, String version, String mark, String rest) {
        String text = project(name, version, rest);
        String imports = ProjectFile.parse(text, name).deps().keySet().stream()
                .map(dependency -> "import " + dependency + "\n")
                .collect(Collectors.joining());
        AtomicFiles.writeString(folder.resolve("Project.toml"), text);
        AtomicFiles.writeString(
                folder.resolve("src/" + name + ".jl"),
                "module " + name + "\n" + imports + "const MARK = \"" + mark + "\"\nend\n");
    }

    static String manifest(String... entries) {
        return "manifest_format = \"2.0\"\n" + String.join("", entries);
    }

    static String entry(String name, String lines) {
        return "[[deps." + name + "]]\nuuid = \"" + uuid(name) + "\"\n" + lines + "\n";
    }

    static String pathEntry(String name, Object path) {
        return entry(name, "path = " + TomlText.quote(path.toString()));
    }

    static String releaseEntry(String name, String version, String treeHash) {
        return entry(name, "version = \"" + version + "\"\ngit-tree-sha1 = \"" + treeHash + "\"");
    }

    Path ownDepot() {
        return new CacheLayout(folders).depot();
    }

    void write(String path, String text) {
        AtomicFiles.writeString(checkout.resolve(path), text);
    }

    /// Puts a release in the user's depot and gives its Manifest entry.
    String install(String name, String version, String rest) {
        return install(name, version, rest, Sha256.of(name + version).substring(0, 40));
    }

    String install(String name, String version, String rest, String treeHash) {
        writePackage(depot.resolve("packages", name, Depots.slug(uuid(name), treeHash)), name, version, version, rest);
        return releaseEntry(name, version, treeHash);
    }

    /// Exports the checkout as it is now, without the folders named.
    Path export(String... ignored) {
        var files = new TreeMap<String, TreeFile>();
        contents(checkout).forEach((path, text) -> {
            byte[] bytes = text.getBytes(StandardCharsets.ISO_8859_1);
            if (Stream.of(ignored).noneMatch(path::startsWith)) {
                files.put(path, new TreeFile(text, TreeFile.Kind.REGULAR, () -> new ByteArrayInputStream(bytes)));
            }
        });
        Lease lease = new Exports(folders).export(new FileTree(files));
        closers.add(lease::close);
        return lease.folder();
    }

    Environment prepare(Path export, String... extras) {
        return prepare(new EnvironmentRequest(julia, checkout, export, "", null, Set.of(extras)), false);
    }

    Environment prepareWithDownloads(Path export) {
        return prepare(new EnvironmentRequest(julia, checkout, export, "", null, Set.of()), true);
    }

    /// Also checks that the user's files and the export stay as they were.
    Environment prepare(EnvironmentRequest request, boolean allowDownloads) {
        var job = new Job(new Cancellation(), progress -> activities.add(progress.activity()), log::add, question -> {
            questions.add(question);
            return allowDownloads;
        });
        var before = List.of(contents(user), contents(request.export()));
        try {
            Environment environment = environments.prepare(request, job);
            closers.add(environment::close);
            return environment;
        } finally {
            assertThat(List.of(contents(user), contents(request.export()))).isEqualTo(before);
        }
    }

    /// What the code prints. Packages load from source, which is quicker for such small ones.
    String print(Environment environment, String code) {
        return run(environment, "--compiled-modules=no", code);
    }

    String printCompiled(Environment environment, String code) {
        return run(environment, "--compiled-modules=yes", code);
    }

    private String run(Environment environment, String mode, String code) {
        var command = List.of(julia.executable().toString(), "--startup-file=no", "--compile=min", mode, "-e", code);
        Map<String, String> before = contents(user);
        String output = run(command, user, environment.variables());
        assertThat(contents(user)).isEqualTo(before);
        return output;
    }

    String run(List<String> command, Path folder, Map<String, String> variables) {
        var finished = supervisor.run(command, folder, variables, Duration.ofMinutes(5), Job.unattended());
        assertThat(finished.exitCode()).as(finished.stderrTail()).isZero();
        return finished.stdout().strip();
    }

    private static Map<String, String> contents(Path folder) {
        var found = new TreeMap<String, String>();
        try (var paths = Files.walk(folder)) {
            for (Path path : paths.filter(Files::isRegularFile).toList()) {
                found.put(folder.relativize(path).toString(), Files.readString(path, StandardCharsets.ISO_8859_1));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return found;
    }

    @Override
    public void close() {
        closers.forEach(Runnable::run);
        supervisor.close();
    }
}
