package perfchecker.julia.environment;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import perfchecker.julia.environment.Composition.Gap;

/// Composes one environment from a list of Manifests: first the measured package, then what workloads declare or
/// the run asks for, then what the tests declare. A later package never changes the version of an earlier one.
final class Composer {
    private static final String CONTROLLER = "PerfChecker";

    private final Declarations declarations;
    private final Depots depots;
    private final Offers offers;
    private final List<Path> manifests;
    private final NavigableMap<String, String> importable = new TreeMap<>();
    private final List<Gap> gaps = new ArrayList<>();
    private Map<String, Offer> chosen = Map.of();

    Composer(Declarations declarations, Depots depots, Offers offers, List<Path> manifests) {
        this.declarations = declarations;
        this.depots = depots;
        this.offers = offers;
        this.manifests = manifests;
    }

    /// Call it once.
    ///
    /// @param downloadable the Manifests whose essential entries count even if they are not installed
    Composition compose(Set<String> extraPackages, List<Path> downloadable) {
        Resolver resolver = resolver(downloadable);
        Dependency measured = declarations.measured();
        add(new Need(measured.name(), measured.uuid(), null, null), resolver).ifPresent(gaps::add);
        measured.declared().deps().forEach(importable::putIfAbsent);

        var wanted = new ArrayList<>(declarations.pins().stream().map(Pin::need).toList());
        declarations
                .forWorkloads()
                .forEach(project ->
                        wanted.addAll(needs(project, project.declared().deps())));
        // A project declares PerfChecker.jl as its controller, which is no reason to download it for a workload.
        List<Need> optional = wanted.stream()
                .filter(need -> need.name().equals(CONTROLLER))
                .collect(Collectors.toCollection(ArrayList::new));
        wanted.removeAll(optional);
        var undeclared = new ArrayList<String>();
        for (String name : new TreeSet<>(extraPackages)) {
            declared(name).ifPresentOrElse(wanted::add, () -> undeclared.add(name));
        }
        wanted.forEach(need -> add(need, resolver).ifPresent(gaps::add));

        Resolver installedOnly = resolver(List.of());
        undeclared.forEach(name -> found(name).ifPresent(need -> add(need, installedOnly)));
        Set<String> essential = Set.copyOf(chosen.keySet());

        declarations
                .forTests()
                .forEach(project ->
                        optional.addAll(needs(project, project.declared().deps())));
        optional.addAll(needs(declarations.own(), measured.declared().extras()));
        optional.forEach(need -> add(need, installedOnly));

        var packages = new LinkedHashMap<String, Dependency>();
        chosen.forEach((uuid, offer) -> packages.put(uuid, offer.dependency()));
        return new Composition(packages, importable, essential, gaps);
    }

    private Resolver resolver(List<Path> downloadable) {
        return new Resolver(need -> offers.toMeet(need, manifests)
                .filter(offer -> offer.dependency().isInstalled()
                        || (offer.manifest() != null && downloadable.contains(offer.manifest()))));
    }

    private Optional<Gap> add(Need need, Resolver resolver) {
        if (importable.containsKey(need.name())
                || gaps.stream().anyMatch(gap -> gap.root().uuid().equals(need.uuid()))) {
            return Optional.empty();
        }
        Resolver.Attempt attempt = resolver.extend(chosen, need);
        if (!attempt.unmet().isEmpty()) {
            return Optional.of(new Gap(need, attempt));
        }
        chosen = attempt.chosen();
        importable.put(need.name(), need.uuid());
        return Optional.empty();
    }

    private static List<Need> needs(Project project, Map<String, String> section) {
        return Need.listed(section, project.declared(), null);
    }

    private Optional<Need> declared(String name) {
        return declarations.all().stream()
                .map(Project::declared)
                .flatMap(project ->
                        project
                                .uuidOf(name)
                                .map(uuid ->
                                        new Need(name, uuid, project.compat().get(name), null))
                                .stream())
                .findFirst();
    }

    /// A standard library needs no entry to be imported.
    private Optional<Need> found(String name) {
        if (depots.standardLibraries().contains(name)) {
            return Optional.empty();
        }
        return chosen.values().stream()
                .map(Offer::dependency)
                .filter(dependency -> dependency.name().equals(name))
                .map(Dependency::uuid)
                .findFirst()
                .or(() -> offers.uuidOf(name, manifests))
                .map(uuid -> new Need(name, uuid, null, null));
    }
}
