package perfchecker.benchmark;

import java.util.Locale;

/// One kind of run.
enum Experiment {
    /// The candidate differs by a comment, so equal source is built separately.
    EQUAL(67, 0),
    EQUAL_LOADED(34, 0),
    /// The candidate edits a function that no case calls.
    UNCALLED(100, 0),
    PLANTED(34, 3),
    PLANTED_LOADED(34, 3),
    DOUBLED(7, 3),
    /// For the time that it takes to confirm a single slowdown.
    ONE_SLOWDOWN(9, 1),
    /// Like `EQUAL`, through `benchmark/benchmarks.jl`.
    SUITE(9, 0),
    /// Like `SUITE`, judged by PkgBenchmark.
    PKGBENCHMARK(9, 0),
    /// Like `EQUAL`, on a package of a hundred cases.
    HUNDRED(3, 0);

    private final int defaultRuns;
    private final int plants;

    Experiment(int defaultRuns, int plants) {
        this.defaultRuns = defaultRuns;
        this.plants = plants;
    }

    int defaultRuns() {
        return defaultRuns;
    }

    /// How many cases of a run are made slower.
    int plants() {
        return plants;
    }

    /// The rounds that a planted case makes instead of [SamplePackage#ROUNDS].
    int plantedRounds() {
        return this == DOUBLED ? 2 * SamplePackage.ROUNDS : SamplePackage.ROUNDS + 1;
    }

    boolean isLoaded() {
        return this == EQUAL_LOADED || this == PLANTED_LOADED;
    }

    boolean usesSuite() {
        return this == SUITE || this == PKGBENCHMARK;
    }

    /// The name on the command line.
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
