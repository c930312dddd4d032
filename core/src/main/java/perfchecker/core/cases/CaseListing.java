package perfchecker.core.cases;

import java.util.List;

/// What a work tree offers for measuring.
///
/// @param warnings files or blocks that could not be read, and so may hold more
public record CaseListing(List<Listed> cases, List<String> warnings) {
    public enum Kind {
        SCENARIO,
        FEATURE,
        BENCHMARK,
        ITEM,
        /// A declaration that cannot be measured as it is.
        UNUSABLE
    }

    /// One case.
    ///
    /// @param source where it is defined, relative to the package; empty if that is not known
    /// @param obstacle why it cannot be measured; empty if nothing is known to stand in the way
    public record Listed(CaseId id, Kind kind, List<String> tags, String source, String obstacle) {}
}
