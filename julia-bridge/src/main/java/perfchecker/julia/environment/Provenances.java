package perfchecker.julia.environment;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import perfchecker.core.Folders;
import perfchecker.core.Sha256;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import perfchecker.core.measure.EnvironmentProvenance;
import perfchecker.core.measure.EnvironmentProvenance.DevelopmentSource;
import perfchecker.core.measure.EnvironmentProvenance.ResolvedPackage;
import perfchecker.julia.environment.Dependency.Origin;
import tools.jackson.databind.node.ObjectNode;

/// Records an environment for a bundle.
final class Provenances {
    private static final List<String> SOURCE_PARTS =
            List.of("Project.toml", "LocalPreferences.toml", "src", "ext", "deps", "providers");
    private static final int MOST_FILES = 4096;
    private static final long MOST_BYTES = 256L << 20;

    private Provenances() {}

    static EnvironmentProvenance of(Project project, Optional<Path> manifest, Collection<Dependency> packages) {
        var resolved = new ArrayList<ResolvedPackage>();
        var sources = new ArrayList<DevelopmentSource>();
        for (Dependency dependency :
                packages.stream().sorted(Comparator.comparing(Dependency::name)).toList()) {
            String treeHash = dependency.origin() instanceof Origin.Stored stored ? stored.treeHash() : null;
            resolved.add(new ResolvedPackage(dependency.name(), dependency.uuid(), dependency.version(), treeHash));
            if (dependency.origin() instanceof Origin.Folder origin) {
                sources.add(new SourceDigest(origin.folder()).of(dependency.name()));
            }
        }
        return new EnvironmentProvenance(
                project.folder(),
                Sha256.of(project.file()),
                project.localPreferences().map(Sha256::of).orElse(null),
                manifest.map(file -> String.valueOf(file.getFileName())).orElse("Manifest.toml"),
                manifest.map(Sha256::of).orElse(null),
                resolved,
                sources);
    }

    /// The digest of the map from each source file's path to its own digest.
    private static final class SourceDigest {
        private final Path root;
        private final ObjectNode digests = Json.object();
        private long bytes;
        private boolean complete = true;

        SourceDigest(Path root) {
            this.root = root;
        }

        DevelopmentSource of(String name) {
            try {
                for (String part : SOURCE_PARTS) {
                    add(root.resolve(part));
                }
            } catch (IOException | UncheckedIOException e) {
                complete = false;
            }
            return new DevelopmentSource(name, root, CanonicalJson.digest(digests), digests.size(), complete);
        }

        private void add(Path path) throws IOException {
            if (Files.isSymbolicLink(path)) {
                complete = false;
            } else if (Files.isRegularFile(path)) {
                bytes += Files.size(path);
                if (digests.size() < MOST_FILES && bytes <= MOST_BYTES) {
                    digests.put(root.relativize(path).toString().replace(File.separatorChar, '/'), Sha256.of(path));
                } else {
                    complete = false;
                }
            } else {
                for (Path child : Folders.children(path).stream().sorted().toList()) {
                    add(child);
                }
            }
        }
    }
}
