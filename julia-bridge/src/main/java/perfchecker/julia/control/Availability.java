package perfchecker.julia.control;

import java.util.List;
import java.util.Optional;
import perfchecker.core.cases.Collector;
import perfchecker.julia.environment.Environment;

/// Decides what measures a scenario, and whether its environment has all that it needs.
public final class Availability {
    private Availability() {}

    /// `benchmark` where every environment has BenchmarkTools, else `timer`.
    public static Collector defaultCollector(List<Environment> environments) {
        return environments.stream().allMatch(environment -> has(environment, Collector.BENCHMARK))
                ? Collector.BENCHMARK
                : Collector.TIMER;
    }

    public static boolean has(Environment environment, Collector collector) {
        return collector.juliaPackage().map(environment.packages()::contains).orElse(true);
    }

    /// Why a scenario cannot run, with the remedy.
    public static Optional<String> obstacle(Environment environment, Collector collector, List<String> requirements) {

        if (!has(environment, collector)) {
            String name = collector.juliaPackage().orElseThrow();
            return Optional.of(
                    "The collector `%s` needs %s, which is not installed. %s Or use the built-in timer: --collector=timer."
                            .formatted(collector.key(), name, environment.whereToAdd(name)));
        }
        return requirements.stream()
                .filter(name -> !environment.packages().contains(name))
                .findFirst()
                .map(name -> "It requires " + name + ", which is not installed. " + environment.whereToAdd(name));
    }
}
