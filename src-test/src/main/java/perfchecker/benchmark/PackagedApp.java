package perfchecker.benchmark;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import perfchecker.core.UserError;

/// An unpacked or installed Linux package.
record PackagedApp(Workshop workshop, Path image) {
    String command() {
        return image.resolve("bin/perfchecker").toString();
    }

    String launcher() {
        return image.resolve("bin/perfchecker-workbench").toString();
    }

    /// Runs a class of the benchmark with the package's own Java, options and start-up cache. Returns what it prints.
    String probe(Class<?> main, String argument) {
        Path app = image.resolve("lib/app");
        Path classes = workshop.folder().resolve("probe");
        String classPath = app.resolve("lib/perfchecker.jar") + File.pathSeparator + classes;
        Path sources = workshop.checkout().resolve("src-test/src/main/java");
        String source =
                sources.resolve(main.getName().replace('.', '/') + ".java").toString();
        int failures = ToolProvider.findFirst("javac")
                .orElseThrow()
                .run(System.out, System.err, "-cp", classPath, "-sourcepath", "" + sources, "-d", "" + classes, source);
        if (failures != 0) {
            throw new UserError("The package was built from other sources. Run ./package again.");
        }
        List<String> words = List.of(
                image.resolve("lib/runtime/bin/java").toString(),
                "@" + app.resolve("jvm.options"),
                "-XX:AOTCache=" + app.resolve("window.aot"),
                "-cp",
                classPath,
                main.getName(),
                argument);
        return workshop.succeed(words, workshop.home()).finished().stdout();
    }
}
