package perfchecker.julia.environment;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.stream.Stream;

/// The packages of an environment.
///
/// @param packages by UUID
/// @param importable the UUID of each name that a workload may import
/// @param essential the UUIDs of the measured package, of those declared for workloads or asked for, and of all
///     that these depend on; the rest are there only because the tests declare them
/// @param gaps the essential packages that could not be had
record Composition(
        Map<String, Dependency> packages,
        NavigableMap<String, String> importable,
        Set<String> essential,
        List<Gap> gaps) {

    /// A package that could not be had, and how far the attempt got.
    record Gap(Need root, Resolver.Attempt attempt) {}

    /// The gap that the measured package itself has, if any.
    Stream<Gap> gapOf(Dependency measured) {
        return gaps.stream().filter(gap -> gap.root.uuid().equals(measured.uuid()));
    }

    /// These packages and all that they depend on.
    List<Dependency> closure(Collection<String> uuids) {
        var seen = new HashSet<>(uuids);
        var open = new ArrayDeque<>(uuids);
        while (!open.isEmpty()) {
            Dependency next = packages.get(open.remove());
            if (next != null) {
                next.declared().deps().values().stream().filter(seen::add).forEach(open::add);
            }
        }
        return packages.values().stream()
                .filter(dependency -> seen.contains(dependency.uuid()))
                .toList();
    }

    List<Dependency> notInstalled() {
        return packages.values().stream()
                .filter(dependency -> !dependency.isInstalled())
                .toList();
    }
}
