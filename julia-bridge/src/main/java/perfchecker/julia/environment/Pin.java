package perfchecker.julia.environment;

import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import perfchecker.core.UserError;

/// A package that an environment must have, whatever Manifests and `[sources]` say about it.
///
/// @param releases the versions that will do, as a `[compat]` entry; null for any origin
/// @param folder where to load it from
public record Pin(
        String name,
        String uuid,
        @Nullable String releases,
        @Nullable Path folder) {
    private static final Pattern ONE_VERSION = Pattern.compile("v?([\\d.]+)(\\+.*|-[A-Za-z].*)?");

    public static Pin inFolder(Path folder) {
        ProjectFile declared = Project.chosen(folder).declared();
        if (declared.name() == null || declared.uuid() == null) {
            throw new UserError(folder + " is no Julia package: its Project.toml lacks a name or a uuid.");
        }
        return new Pin(declared.name(), declared.uuid(), null, folder);
    }

    /// A package of a registry.
    ///
    /// @param version as Pkg takes it: `1.2.3`, `1.2` for any 1.2.x, `1.2-1.4`, or empty or `*` for any
    public static Pin registered(String name, String uuid, String version) {
        Matcher one = ONE_VERSION.matcher(version);
        String range = one.matches() ? one.group(1) + " - " + one.group(1) : version.replaceFirst("\\s*-\\s*", " - ");
        return new Pin(name, uuid, version.isEmpty() || version.equals("*") ? null : range, null);
    }

    Need need() {
        return new Need(name, uuid, releases, null);
    }

    /// A folder or a Git revision may carry the number of a release, and is other code.
    boolean isMetBy(Dependency dependency) {
        return releases == null
                || (dependency.origin() instanceof Dependency.Origin.Stored stored
                        && stored.repository() == null
                        && Version.satisfies(Objects.toString(dependency.version(), ""), releases));
    }
}
