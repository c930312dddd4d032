package perfchecker.packaging;

import org.jspecify.annotations.Nullable;
import perfchecker.core.OperatingSystem;

/// What the packages of one system are, and where `jpackage` puts things in its image.
///
/// @param name of the app and its launcher
/// @param app the folder of the jars, from the image
/// @param runtime the bundled Java, from the image
/// @param command where the `perfchecker` script goes, from the image; null where a launcher is the command
record Target(
        String system,
        String name,
        String image,
        String app,
        String runtime,
        @Nullable String command,
        String icon,
        String installer) {
    static Target current() {
        String title = "PerfChecker Workbench";
        String plain = "perfchecker-workbench";
        return switch (OperatingSystem.CURRENT) {
            case LINUX ->
                new Target("linux", plain, plain, "lib/app", "lib/runtime", "bin/perfchecker", "icon.png", "deb");
            case MAC ->
                new Target(
                        "macos",
                        title,
                        title + ".app",
                        "Contents/app",
                        "Contents/runtime/Contents/Home",
                        "Contents/MacOS/perfchecker",
                        "icon.icns",
                        "dmg");
            case WINDOWS -> new Target("windows", title, title, "app", "runtime", null, "icon.ico", "msi");
        };
    }
}
