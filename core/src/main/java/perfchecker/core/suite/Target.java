package perfchecker.core.suite;

import java.util.List;

/// A version of a package to measure.
///
/// @param version what version windows take it for
/// @param source a folder or a URL; empty for a release
/// @param revision empty unless it is a candidate
/// @param dependencies packages that it needs in a certain version or from a certain place
public record Target(
        PackageSuite owner,
        TargetKind kind,
        String label,
        SemVer version,
        String source,
        String revision,
        List<PackageSpec> dependencies) {}
