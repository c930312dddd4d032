package perfchecker.packaging;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/// Makes the JVM's start-up caches, which hold only for one Java and one folder of jars.
///
/// @param app holds `lib/`, `jvm.options` and `logging.properties`
/// @param scratch for the training runs
public record StartCaches(Path java, Path app, Path scratch) {
    static final String MAIN_JAR = "lib/perfchecker.jar";
    static final String FOR_WINDOW = "window.aot";

    /// Takes a new build's folder and a scratch folder. Windows cannot change a jar that is in use, so this
    /// must run from a copy of its own.
    public static void main(String[] arguments) throws IOException {
        Path build = Path.of(arguments[0]);
        SignatureRemover.unsignAll(build.resolve("lib"));
        try (DirectoryStream<Path> old = Files.newDirectoryStream(build.resolve("lib"), "picocli-*.jar")) {
            for (Path jar : old) {
                OldClasses.addStackMaps(jar);
            }
        }
        new StartCaches(Programs.ofJdk("java"), build, Path.of(arguments[1])).makeForCommands();
    }

    void makeForCommands() throws IOException {
        train("commands.aot", "perfchecker.packaging.TrainingRun");
    }

    /// The window has its own, since all classes of a cache are loaded at each start.
    void makeForWindow() throws IOException {
        train(FOR_WINDOW, "perfchecker.packaging.WindowTraining");
    }

    private void train(String cache, String main) throws IOException {
        List<String> options = List.of(
                "@" + app.resolve("jvm.options"),
                "-Djava.util.logging.config.file=" + app.resolve("logging.properties"),
                "-XX:AOTCacheOutput=" + app.resolve(cache));
        Programs.run(java, options, "-cp", app.resolve(MAIN_JAR), main, Files.createDirectories(scratch));
    }
}
