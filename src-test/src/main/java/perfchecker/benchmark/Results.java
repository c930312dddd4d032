package perfchecker.benchmark;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;

/// A selection of finished runs.
record Results(List<RunResult> all) {
    Results of(Experiment... experiments) {
        List<Experiment> wanted = Arrays.asList(experiments);
        return new Results(all.stream()
                .filter(result -> wanted.contains(result.run().experiment()))
                .toList());
    }

    Results ofPackage(String name) {
        return new Results(all.stream()
                .filter(result -> result.run().packageName().equals(name))
                .toList());
    }

    /// A run that broke off is neither quiet nor quick.
    List<RunResult> completed() {
        return all.stream().filter(RunResult::completed).toList();
    }

    List<String> packageNames() {
        return all.stream()
                .map(result -> result.run().packageName())
                .distinct()
                .sorted()
                .toList();
    }

    OptionalDouble medianSeconds() {
        return median(completed().stream().mapToDouble(RunResult::seconds));
    }

    static OptionalDouble median(DoubleStream values) {
        double[] sorted = values.sorted().toArray();
        return sorted.length == 0
                ? OptionalDouble.empty()
                : OptionalDouble.of((sorted[sorted.length / 2] + sorted[(sorted.length - 1) / 2]) / 2);
    }
}
