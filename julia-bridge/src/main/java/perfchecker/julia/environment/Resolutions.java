package perfchecker.julia.environment;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import perfchecker.core.AtomicFiles;
import perfchecker.core.Folders;
import perfchecker.core.Sha256;
import perfchecker.julia.cache.CacheLayout;

/// What Pkg has answered for one package, so that other revisions get the same versions and later runs skip Pkg.
final class Resolutions {
    private static final int KEPT = 8;

    private final Path folder;

    Resolutions(CacheLayout layout, EnvironmentRequest request) {
        String julia = Version.minorRelease(request.runtime().version());
        Path packageFolder = request.checkout()
                .toAbsolutePath()
                .resolve(request.packagePath())
                .normalize();
        List<Pin> pinned =
                request.pins().stream().filter(pin -> pin.releases() != null).toList();
        this.folder = layout.resolutions(Sha256.of(julia + " " + packageFolder + " " + pinned));
    }

    /// Where Pkg works.
    Path scratch() {
        return folder.resolve("scratch");
    }

    /// The latest first.
    List<Path> manifests() {
        try {
            return Folders.children(folder).stream()
                    .filter(file -> file.toString().endsWith(".toml"))
                    .sorted(Comparator.reverseOrder())
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void keep(Path manifest) throws IOException {
        Files.move(manifest, folder.resolve(System.currentTimeMillis() + ".toml"));
        for (Path old : manifests().stream().skip(KEPT).toList()) {
            Files.deleteIfExists(old);
        }
    }

    /// Whether Pkg failed at this offline, with the same packages installed as now.
    boolean failedBefore(PkgRequest request, Depots depots) {
        return failures(depots.state()).contains(request.key());
    }

    void noteFailure(PkgRequest request, Depots depots) {
        var lines = new ArrayList<>(failures(depots.state()));
        lines.add(request.key());
        AtomicFiles.writeString(folder.resolve("failures"), String.join("\n", lines));
    }

    /// The state of the depots, then the requests that failed in it.
    private List<String> failures(String state) {
        Path file = folder.resolve("failures");
        List<String> lines = Files.exists(file)
                ? TomlTable.readText(file, file.toString()).lines().toList()
                : List.of();
        return lines.contains(state) ? lines : List.of(state);
    }
}
