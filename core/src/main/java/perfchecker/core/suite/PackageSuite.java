package perfchecker.core.suite;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/// One package of a suite.
///
/// @param source the folder of the development version
/// @param devSources further packages that the development version takes from folders
/// @param releasePins the dependencies that a release needs in a certain version
public record PackageSuite(
        String id,
        String name,
        Path workerEnvironment,
        Path source,
        Releases releases,
        boolean includeDev,
        List<PackageSpec> devSources,
        Map<SemVer, List<PackageSpec>> releasePins,
        List<Candidate> candidates,
        List<Feature> features) {

    /// The releases that a profile chooses from.
    public sealed interface Releases {
        record Registered(boolean onlyLatest) implements Releases {}

        record Listed(List<SemVer> versions) implements Releases {}
    }
}
