package perfchecker.core.measure;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// The Julia project that a worker ran in. A hash is null when its file is absent.
public record EnvironmentProvenance(
        Path path,
        @Nullable String projectSha256,
        @Nullable String preferencesSha256,
        String manifestFile,
        @Nullable String manifestSha256,
        List<ResolvedPackage> resolvedPackages,
        List<DevelopmentSource> developmentSources) {

    public record ResolvedPackage(
            String name,
            String uuid,
            @Nullable String version,
            @Nullable String treeHash) {}

    /// A package loaded from a folder, with a digest of its source files.
    public record DevelopmentSource(String name, Path path, String sha256, int files, boolean complete) {}
}
