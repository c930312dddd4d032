package perfchecker.benchmark;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import perfchecker.core.UserError;

/// `./perfchecker judge` at its default settings, on an edit in the work tree.
///
/// @param suiteProject provides BenchmarkTools to `benchmark/benchmarks.jl`; null to measure the scenarios instead
record Workbench(Workshop workshop, @Nullable Path suiteProject) implements Tool {
    @Override
    public void prepare(SamplePackage baseline) throws IOException {
        Answer answer = run(baseline, baseline.withComment("Warming up"), List.of("--budget-seconds=1"));
        if (answer.judgement().isEmpty()) {
            throw new UserError(
                    "Cannot judge " + baseline.name() + ". " + answer.process().complaint());
        }
    }

    @Override
    public Answer judge(SamplePackage baseline, SamplePackage candidate) throws IOException {
        return run(baseline, candidate, List.of());
    }

    private Answer run(SamplePackage baseline, SamplePackage candidate, List<String> options) throws IOException {
        boolean suite = suiteProject != null;
        Path root = workshop.repository(suite ? "suite" : "scenarios", suite, List.of(baseline));
        candidate.writeTo(root, suite);
        String launcher = workshop.checkout().resolve("perfchecker").toString();
        var command = new ArrayList<>(List.of(launcher, "judge", "HEAD", "--root=" + root, "--json"));
        command.addAll(options);
        if (suite) {
            command.add("--project=" + suiteProject);
        }
        Workshop.Timed process = workshop.time(command, workshop.home());
        return new Answer(process, process.finished().stdout().strip());
    }
}
