package perfchecker.benchmark;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import perfchecker.benchmark.RunResult.TimeRow;
import tools.jackson.core.JacksonException;

/// Carries out planned runs.
final class Runner {
    private record Prepared(Tool tool, String packageName) {}

    private final Workshop workshop;
    private final String build;
    private final @Nullable Path suiteProject;
    private final Set<Prepared> prepared = new HashSet<>();

    Runner(Workshop workshop, String build, @Nullable Path suiteProject) {
        this.workshop = workshop;
        this.build = build;
        this.suiteProject = suiteProject;
    }

    RunResult carryOut(PlannedRun run, SamplePackage sample) throws IOException {
        SamplePackage baseline = sample.withUncalledFunction();
        Tool tool = toolFor(run.experiment());
        if (prepared.add(new Prepared(tool, baseline.name()))) {
            tool.prepare(baseline);
        }
        Tool.Answer answer;
        try (var _ = run.experiment().isLoaded() ? workshop.startBusyProcess() : null) {
            answer = tool.judge(baseline, run.candidate(baseline));
        }
        List<TimeRow> rows = timeRows(answer);
        long measured = rows.stream().filter(TimeRow::wasMeasured).count();
        int expected = baseline.cases().size();
        String problem = measured == expected
                ? ""
                : measured + " of " + expected + " cases were measured. "
                        + answer.process().complaint();
        return new RunResult(
                run, build, workshop.machine(), answer.process().seconds(), run.plantedCases(baseline), rows, problem);
    }

    private Tool toolFor(Experiment experiment) {
        return experiment == Experiment.PKGBENCHMARK
                ? new PkgBenchmark(workshop, Objects.requireNonNull(suiteProject))
                : new Workbench(workshop, experiment.usesSuite() ? suiteProject : null);
    }

    private static List<TimeRow> timeRows(Tool.Answer answer) {
        try {
            return TimeRow.of(ResultsFile.JSON.readTree(answer.judgement()));
        } catch (JacksonException _) {
            // The run is then recorded as incomplete.
            return List.of();
        }
    }
}
