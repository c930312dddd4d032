package perfchecker.benchmark;

import static perfchecker.benchmark.Experiment.EQUAL;
import static perfchecker.benchmark.Experiment.HUNDRED;
import static perfchecker.benchmark.Experiment.ONE_SLOWDOWN;
import static perfchecker.benchmark.Experiment.PKGBENCHMARK;
import static perfchecker.benchmark.Experiment.SUITE;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import perfchecker.benchmark.Finding.Standing;

/// Median wall times, each against the time that its target refers to.
final class SpeedFindings {
    private SpeedFindings() {}

    static List<Finding> of(Results results) {
        var findings = new ArrayList<Finding>();
        for (String name : results.of(EQUAL, ONE_SLOWDOWN, SUITE, PKGBENCHMARK).packageNames()) {
            Results own = results.ofPackage(name);
            Results rival = own.of(PKGBENCHMARK);
            findings.add(time(name + ", no change", own.of(EQUAL), rival, 1.0 / 3, "a third of PkgBenchmark's"));
            findings.add(time(name + ", one slowdown", own.of(ONE_SLOWDOWN), rival, 0.5, "half of PkgBenchmark's"));
            findings.add(time(name + ", through `benchmarks.jl`", own.of(SUITE), rival, 0.5, "half of PkgBenchmark's"));
        }
        findings.add(time("100 cases", results.of(HUNDRED), results.of(EQUAL), 5, "under 5× the time of 10"));
        return findings;
    }

    private static Finding time(String measure, Results own, Results reference, double limit, String target) {
        OptionalDouble seconds = own.medianSeconds();
        OptionalDouble referenceSeconds = reference.medianSeconds();
        String title = "Wall time: " + measure;
        String measured = describe(own) + " against " + describe(reference);
        if (seconds.isEmpty() || referenceSeconds.isEmpty()) {
            return new Finding(title, target, measured, Standing.TOO_FEW_RUNS);
        }
        double ratio = seconds.getAsDouble() / referenceSeconds.getAsDouble();
        return new Finding(
                title,
                target,
                String.format(Locale.ROOT, "%.2f×: %s", ratio, measured),
                ratio <= limit ? Standing.MET : Standing.MISSED);
    }

    private static String describe(Results results) {
        OptionalDouble seconds = results.medianSeconds();
        return seconds.isEmpty()
                ? "no run"
                : String.format(
                        Locale.ROOT,
                        "%.1f s (n = %d)",
                        seconds.getAsDouble(),
                        results.completed().size());
    }
}
