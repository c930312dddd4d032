package perfchecker.packaging;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.eclipse.jgit.util.FileUtils;
import perfchecker.core.OperatingSystem;

/// Builds this system's packages: the app's folder, an archive of it and an installer.
public final class Packager {
    private static final String NAME = "perfchecker-workbench";

    private final Target target = Target.current();
    private final String version = Packager.class.getPackage().getImplementationVersion();
    private final Path sources;
    private final Path output;

    private Packager(Path checkout) {
        sources = checkout.resolve("packaging");
        output = checkout.resolve(".build/packages");
    }

    /// Takes the checkout and a finished build.
    public static void main(String[] arguments) throws IOException {
        new Packager(Path.of(arguments[0]).toAbsolutePath())
                .build(Path.of(arguments[1]).toAbsolutePath());
    }

    private void build(Path build) throws IOException {
        FileUtils.delete(output.toFile(), FileUtils.RECURSIVE | FileUtils.SKIP_MISSING);
        Path work = Files.createDirectories(output.resolve("work"));
        Path made = new AppImage(target, packageVersion(), sources, build, work).create();
        Path image = Files.move(made, output.resolve(target.image()));
        FileUtils.delete(work.toFile(), FileUtils.RECURSIVE);
        String archive = String.join("-", NAME, version, target.system(), System.getProperty("os.arch")) + ".tar.gz";
        Programs.run("tar", "-czf", output.resolve(archive), "-C", output, target.image());
        Programs.run(
                Programs.ofJdk("jpackage"),
                List.of("--type", target.installer()),
                List.of("--app-image", image),
                List.of("--name", target.name()),
                List.of("--app-version", packageVersion()),
                List.of("--vendor", "PerfChecker Workbench contributors"),
                List.of(
                        "--description",
                        "Tells whether a Julia package got slower, since which commit and on which line"),
                List.of("--license-file", sources.resolveSibling("LICENSE")),
                List.of("--dest", output),
                installerOptions());
        IO.println("The packages are in " + output);
    }

    /// macOS refuses a version that begins with 0.
    private String packageVersion() {
        return OperatingSystem.CURRENT == OperatingSystem.MAC ? version.replaceFirst("^0\\.", "") : version;
    }

    private List<String> installerOptions() {
        return switch (OperatingSystem.CURRENT) {
            case LINUX ->
                List.of("--resource-dir", sources.resolve("installers/debian").toString());
            case MAC -> List.of("--mac-package-identifier", "perfchecker.workbench");
            case WINDOWS ->
                List.of(
                        "--win-menu",
                        "--win-per-user-install",
                        "--win-upgrade-uuid",
                        UUID.nameUUIDFromBytes(NAME.getBytes(StandardCharsets.UTF_8))
                                .toString());
        };
    }
}
