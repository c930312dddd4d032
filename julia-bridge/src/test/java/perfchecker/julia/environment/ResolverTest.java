package perfchecker.julia.environment;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import perfchecker.julia.environment.Dependency.Origin;

class ResolverTest {
    private static final List<String> NAMES = List.of("A", "B", "C", "D", "E");
    private static final List<String> BOUNDS = List.of("1", "2", "3", "1, 2", "2, 3", ">= 1", ">= 1", ">= 1");

    private final Random random = new Random(5);

    @Test
    void aSolutionHasEveryDependencyWithinItsBoundsAndKeepsWhatWasSettled() {
        int solved = 0;
        for (int round = 0; round < 500; round++) {
            Map<String, List<Offer>> offers = randomOffers();
            var resolver = new Resolver(need -> offers.get(need.name()).stream());
            Map<String, Offer> settled = Map.of();
            for (String root : List.of("A", "B")) {
                Resolver.Attempt attempt = resolver.extend(settled, new Need(root, root, null, null));
                if (attempt.unmet().isEmpty()) {
                    assertThat(attempt.chosen()).containsKey(root).containsAllEntriesOf(settled);
                    assertConsistent(attempt.chosen());
                    settled = attempt.chosen();
                    solved++;
                }
            }
        }
        assertThat(solved).isGreaterThan(500);
    }

    private static void assertConsistent(Map<String, Offer> chosen) {
        for (Offer offer : chosen.values()) {
            offer.dependency()
                    .declared()
                    .compat()
                    .forEach((name, bound) -> assertThat(Version.satisfies(
                                    chosen.get(name).dependency().version(), bound))
                            .isTrue());
        }
    }

    private Map<String, List<Offer>> randomOffers() {
        var offers = new HashMap<String, List<Offer>>();
        for (String name : NAMES) {
            for (int major = 3; major >= 1; major--) {
                offers.computeIfAbsent(name, _ -> new ArrayList<>()).add(randomOffer(name, major + ".0.0"));
            }
        }
        return offers;
    }

    private Offer randomOffer(String name, String version) {
        var deps = new TreeMap<String, String>();
        var compat = new TreeMap<String, String>();
        for (String other : NAMES) {
            if (!other.equals(name) && random.nextInt(3) == 0) {
                deps.put(other, other);
                compat.put(other, BOUNDS.get(random.nextInt(BOUNDS.size())));
            }
        }
        var origin = new Origin.Stored(name + version, null, Path.of(name));
        return Offer.possible(new Dependency(name, name, version, origin, ProjectFile.withOnly(deps, compat)));
    }
}
