package perfchecker.packaging;

import java.io.IOException;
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
        new StartCaches(Programs.ofJdk("java"), build, Path.of(arguments[1])).makeForCommands();
    }

    /// A class-data archive: the newer AOT cache leaves out picocli, whose class files are too old. So would
    /// this one, if picocli's constants were resolved ahead of time.
    void makeForCommands() throws IOException {
        Path folder = Files.createDirectories(scratch.resolve("commands"));
        Path classes = scratch.resolve("classes");
        runJava("-XX:DumpLoadedClassList=" + classes, "perfchecker.packaging.TrainingRun", folder.toString());
        Files.write(
                classes,
                Files.readAllLines(classes).stream()
                        .filter(line -> !line.startsWith("@cp picocli/"))
                        .toList());
        runJava(
                "-Xshare:dump",
                "-XX:SharedClassListFile=" + classes,
                "-XX:SharedArchiveFile=" + app.resolve("start.jsa"));
    }

    void makeForWindow() throws IOException {
        Path folder = Files.createDirectories(scratch.resolve("window"));
        runJava(
                "-XX:AOTCacheOutput=" + app.resolve(FOR_WINDOW),
                "perfchecker.packaging.WindowTraining",
                folder.toString());
    }

    private void runJava(String... arguments) throws IOException {
        String logging = "-Djava.util.logging.config.file=" + app.resolve("logging.properties");
        Programs.run(java, "@" + app.resolve("jvm.options"), logging, "-cp", app.resolve(MAIN_JAR), List.of(arguments));
    }
}
