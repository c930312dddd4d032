package perfchecker.core.cases;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/// One entry of a catalog. Paths are absolute.
///
/// @param parameters TOML values: strings, longs, doubles, booleans, `java.time` values, lists and maps
/// @param collectors as declared, without repeats; empty when the entry names none
public record Scenario(
        CaseId id,
        Path source,
        String factory,
        Map<String, Object> parameters,
        List<Path> fixtures,
        List<Collector> collectors,
        boolean repeatable,
        List<String> requirements) {}
