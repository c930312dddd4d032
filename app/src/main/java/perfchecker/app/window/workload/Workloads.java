package perfchecker.app.window.workload;

import java.util.StringJoiner;
import perfchecker.app.window.ui.Wording;
import perfchecker.core.suite.Suite;
import perfchecker.core.usecase.InspectPackage.Summary;

/// Sums up what a package offers to measure.
public final class Workloads {
    private Workloads() {}

    public static boolean areAbsent(Summary summary) {
        return summary.scenarios().isEmpty() && !summary.hasBenchmarkSuite() && !summary.hasFeatureSuite();
    }

    public static String inWords(Summary summary) {
        var parts = new StringJoiner(" and ").setEmptyValue("No scenarios");
        if (!summary.scenarios().isEmpty()) {
            parts.add(Wording.count(summary.scenarios().size(), "scenario"));
        }
        if (summary.hasBenchmarkSuite()) {
            parts.add("benchmark/benchmarks.jl");
        }
        if (summary.hasFeatureSuite()) {
            parts.add(Suite.USUAL_PATH);
        }
        return parts.toString();
    }
}
