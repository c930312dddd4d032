package perfchecker.core.suite;

import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import perfchecker.core.measure.JuliaRuntime;

/// The runs of a plan that have ended. After a cancel they are fewer than the plan's.
public record SuiteResult(Plan plan, JuliaRuntime julia, Instant startedAt, Instant finishedAt, List<RunResult> runs) {
    public boolean isWhole() {
        return runs.size() == plan.runs().size();
    }

    public boolean hasFailure() {
        return runs.stream().anyMatch(run -> run.status().isFailure());
    }

    /// A suite that measured nothing has not passed.
    public boolean passed() {
        return isWhole() && !hasFailure() && has(RunStatus.PASS);
    }

    public String verdict() {
        if (has(RunStatus.ERROR)) {
            return "execution_failed";
        } else if (has(RunStatus.BLOCKED)) {
            return "blocked";
        } else if (has(RunStatus.INVALID)) {
            return "invalid";
        } else if (!has(RunStatus.PASS)) {
            return "not_executed";
        } else if (has(RunStatus.UNAVAILABLE) || !isWhole()) {
            return "partially_executed";
        } else if (runs.stream().anyMatch(run -> run.qualification().warning().isPresent())) {
            return "executed_with_warnings";
        }
        return runs.stream().allMatch(run -> run.qualification().isValidated()) ? "validated" : "executed";
    }

    /// A line for each different thing that the user should hear, with the first run that it concerns.
    public List<String> remarks() {
        Map<String, List<RunResult>> byRemark = runs.stream()
                .filter(run -> run.run().ready())
                .collect(Collectors.groupingBy(SuiteResult::remark, LinkedHashMap::new, Collectors.toList()));
        byRemark.remove("");
        var lines = new ArrayList<String>();
        byRemark.forEach((remark, alike) -> lines.add(alike.getFirst().run().title()
                + (alike.size() > 1 ? " and " + (alike.size() - 1) + " more" : "") + ": " + remark));
        if (!has(RunStatus.PASS)) {
            lines.add("No run was measured.");
        }
        return lines;
    }

    private static String remark(RunResult run) {
        Qualification qualification = run.qualification();
        if (run.status() != RunStatus.PASS) {
            return run.status().key() + ": " + run.message();
        }
        return qualification
                .warning()
                .orElse(
                        qualification.correctness().message().equals(Qualification.UNUSED_ORACLE)
                                ? Qualification.UNUSED_ORACLE
                                : "");
    }

    private long count(RunStatus status) {
        return runs.stream().filter(run -> run.status() == status).count();
    }

    private boolean has(RunStatus status) {
        return count(status) > 0;
    }
}
