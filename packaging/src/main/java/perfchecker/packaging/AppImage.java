package perfchecker.packaging;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/// Builds the folder that holds the app, its command and its own Java.
///
/// @param sources the checkout's `packaging` folder
/// @param build a finished build of the launcher
/// @param work an empty folder
record AppImage(Target target, String version, Path sources, Path build, Path work) {
    private static final List<String> MODULES = List.of(
            "java.desktop",
            "java.logging",
            "java.management",
            "java.naming",
            "java.net.http",
            "java.scripting",
            "java.security.jgss",
            "java.sql",
            "jdk.charsets",
            "jdk.httpserver",
            "jdk.jfr",
            "jdk.management",
            "jdk.unsupported",
            "jdk.xml.dom");

    /// A cache is refused when a jar's date differs, and archives keep only whole seconds.
    static final FileTime DATE_OF_JARS = FileTime.from(Instant.parse("2027-01-01T00:00:00Z"));

    Path create() throws IOException {
        Path image = createAroundMainJar(linkRuntime());
        Path app = image.resolve(target.app());
        addLibraries(app.resolve("lib"));
        unpackGraphicsLibraries(app.resolve("lib"));
        for (String file : List.of("jvm.options", "logging.properties")) {
            Files.copy(build.resolve(file), app.resolve(file));
        }
        Files.copy(sources.resolveSibling("LICENSE"), app.resolve("LICENSE"));
        var caches =
                new StartCaches(image.resolve(target.runtime()).resolve("bin/java"), app, work.resolve("training"));
        // The commands are trained on the results that the window's training leaves.
        caches.makeForWindow();
        caches.makeForCommands();
        if (target.command() != null) {
            addCommand(image.resolve(target.command()), app, image.resolve(target.runtime()));
        }
        return image;
    }

    /// It keeps `bin/java`, which the watchdog and the notebooks start.
    private Path linkRuntime() throws IOException {
        Path runtime = work.resolve("runtime");
        Programs.run(
                Programs.ofJdk("jlink"),
                "--add-modules",
                String.join(",", MODULES),
                "--no-header-files",
                "--no-man-pages",
                "--strip-java-debug-attributes",
                "--generate-cds-archive",
                "--output",
                runtime);
        Files.deleteIfExists(runtime.resolve("lib/server/classes_nocoops.jsa"));
        return runtime;
    }

    /// The other jars are added later, or `jpackage` would list them on a class path that the caches do not know.
    private Path createAroundMainJar(Path runtime) throws IOException {
        Path input = work.resolve("input");
        Files.createDirectories(input.resolve("lib"));
        Files.copy(build.resolve(StartCaches.MAIN_JAR), input.resolve(StartCaches.MAIN_JAR));
        var options = new ArrayList<String>();
        for (String option : javaOptions()) {
            options.addAll(List.of("--java-options", option));
        }
        if (target.command() == null) {
            options.addAll(
                    List.of("--add-launcher", "perfchecker=" + sources.resolve("installers/command.properties")));
        }
        Programs.run(
                Programs.ofJdk("jpackage"),
                List.of("--type", "app-image"),
                List.of("--name", target.name()),
                List.of("--app-version", version),
                List.of("--input", input),
                List.of("--main-jar", StartCaches.MAIN_JAR),
                List.of("--main-class", "perfchecker.app.Main"),
                List.of("--runtime-image", runtime),
                List.of("--icon", sources.resolve("icons").resolve(target.icon())),
                List.of("--dest", work),
                options);
        return work.resolve(target.image());
    }

    private List<String> javaOptions() throws IOException {
        Stream<String> common =
                Files.readAllLines(build.resolve("jvm.options")).stream().filter(line -> line.startsWith("-"));
        return Stream.concat(
                        common,
                        Stream.of(
                                "-Djava.util.logging.config.file=$APPDIR/logging.properties",
                                "-XX:AOTCache=$APPDIR/" + StartCaches.FOR_WINDOW))
                .toList();
    }

    private void addLibraries(Path folder) throws IOException {
        try (DirectoryStream<Path> jars = Files.newDirectoryStream(build.resolve("lib"))) {
            for (Path jar : jars) {
                Path copy = Files.copy(jar, folder.resolve(jar.getFileName()), StandardCopyOption.REPLACE_EXISTING);
                Files.setLastModifiedTime(copy, DATE_OF_JARS);
            }
        }
    }

    /// JavaFX looks beside its jar first. Otherwise it copies them to the user's home, and checks them at each start.
    private static void unpackGraphicsLibraries(Path folder) throws IOException {
        try (DirectoryStream<Path> jars = Files.newDirectoryStream(folder, "javafx-graphics-*.jar")) {
            for (Path jar : jars) {
                try (FileSystem archive = FileSystems.newFileSystem(jar);
                        DirectoryStream<Path> libraries =
                                Files.newDirectoryStream(archive.getPath("/"), "*.{so,dylib,dll}")) {
                    for (Path library : libraries) {
                        Files.copy(library, folder.resolve(library.getFileName().toString()));
                    }
                }
            }
        }
    }

    private void addCommand(Path command, Path app, Path runtime) throws IOException {
        Path scripts = Files.createDirectory(app.resolve("scripts"));
        for (String file : List.of("common.sh", "commands.sh", "run.sh")) {
            Files.copy(sources.resolve("scripts").resolve(file), scripts.resolve(file));
        }
        Path folder = command.resolve("..").normalize();
        Files.writeString(
                command,
                Files.readString(sources.resolve("installers/perfchecker"))
                        .replace("@APP@", folder.relativize(app).toString())
                        .replace("@RUNTIME@", folder.relativize(runtime).toString()));
        Files.setPosixFilePermissions(command, PosixFilePermissions.fromString("rwxr-xr-x"));
        Programs.run("bash", "-c", "\"$0\" completion >\"$1\"", command, scripts.resolve("completion.bash"));
    }
}
