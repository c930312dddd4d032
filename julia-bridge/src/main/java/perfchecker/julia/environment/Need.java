package perfchecker.julia.environment;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// A demand for a package.
///
/// @param by the package that depends on it; null when a project or the run asks for it
record Need(
        String name,
        String uuid,
        @Nullable String compat,
        @Nullable Offer by) {

    /// The demands of one section of a project.
    static List<Need> listed(Map<String, String> section, ProjectFile project, @Nullable Offer by) {
        return section.entrySet().stream()
                .map(entry -> new Need(
                        entry.getKey(), entry.getValue(), project.compat().get(entry.getKey()), by))
                .toList();
    }

    boolean accepts(Offer offer) {
        Dependency offered = offer.dependency();
        if (compat == null || offered.version() == null || offer.binding()) {
            return true;
        }
        boolean byRevision = by != null && by.dependency().isInExport();
        // Bounds from outside the revision cannot know each of its versions.
        if (!byRevision && offered.isInExport()) {
            return true;
        }
        // Pkg has already matched the entries of one Manifest, by the registry's bounds, which may be newer.
        if (!byRevision && by != null && by.manifest() != null && by.manifest().equals(offer.manifest())) {
            return true;
        }
        return Version.satisfies(offered.version(), compat);
    }

    /// Such as `JSON (compat "0.21")`.
    String describe() {
        return compat == null ? name : name + " (compat \"" + compat + "\")";
    }
}
