package perfchecker.julia.environment;

import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import perfchecker.julia.environment.ProjectFile.Source;

/// One version of a package, as a member of an environment.
record Dependency(String name, String uuid, @Nullable String version, Origin origin, ProjectFile declared) {

    sealed interface Origin {
        /// Ships with Julia.
        record Bundled(Path folder) implements Origin {}

        /// Loaded from a folder: the revision's own, or else one of the user's.
        record Folder(Path folder, boolean inExport) implements Origin {}

        /// Fixed content in a depot.
        ///
        /// @param repository null for a release from a registry
        /// @param folder null while it is not installed
        record Stored(
                String treeHash,
                Source.@Nullable Git repository,
                @Nullable Path folder) implements Origin {}
    }

    /// The caller has checked that the project has this UUID.
    static Dependency of(Project project, String uuid, Origin origin) {
        ProjectFile declared = project.declared();
        return new Dependency(Objects.toString(declared.name(), uuid), uuid, declared.version(), origin, declared);
    }

    boolean isBundled() {
        return origin instanceof Origin.Bundled;
    }

    boolean isInExport() {
        return origin instanceof Origin.Folder folder && folder.inExport;
    }

    boolean isInstalled() {
        return !(origin instanceof Origin.Stored stored) || stored.folder != null;
    }

    Dependency withOrigin(Origin other) {
        return new Dependency(name, uuid, version, other, declared);
    }

    /// Such as `Example 0.5.3`, with the origin unless that is a registry.
    String describe() {
        return (name + " " + describeVersion()).strip();
    }

    String describeVersion() {
        String from = switch (origin) {
            case Origin.Bundled _ -> "(with Julia)";
            case Origin.Folder(Path folder, boolean inExport) ->
                inExport ? "(from the repository)" : "(from " + folder + ")";
            case Origin.Stored stored ->
                stored.repository == null ? "" : "(Git tree " + stored.treeHash.substring(0, 8) + ")";
        };
        return (Objects.toString(version, "") + " " + from).strip();
    }
}
