package perfchecker.app.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import perfchecker.core.cases.CaseId;
import perfchecker.core.cases.Collector;
import perfchecker.core.judge.Estimate;
import perfchecker.core.judge.JudgedRevision;
import perfchecker.core.judge.Judgement;
import perfchecker.core.judge.Row;
import perfchecker.core.judge.Shard;
import perfchecker.core.judge.Side;
import perfchecker.core.judge.Verdict;
import perfchecker.core.measure.Correctness;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.core.measure.Metric;

/// What the in-memory use cases answer with.
final class Examples {
    static final JuliaRuntime JULIA = new JuliaRuntime(
            Path.of("julia"), "1.12.5", Path.of("stdlib"), List.of(), "Linux", "x86_64", "znver3", "host");
    static final Row SAME = time("sum", Verdict.SAME, 412, 1.003, Correctness.NOT_CHECKED);
    static final Row SLOWER = time("parse dates", Verdict.SLOWER, 17_600, 1.104, Correctness.PASSED);
    static final Row MORE_MEMORY = new Row(
            SLOWER.id(),
            Metric.BYTES,
            Verdict.SLOWER,
            Correctness.PASSED,
            Collector.TIMER,
            new Estimate(3, 3, 3, 6, 1024, 3072, true),
            null,
            List.of(),
            null);
    static final Row FAILED = new Row(
            new CaseId("x̄", "copy"),
            Metric.TIME,
            Verdict.FAILED,
            Correctness.FAILED,
            Collector.TIMER,
            null,
            Side.CANDIDATE,
            List.of("The oracle returned false.\n\u001B[31mat perf/cases.jl:12\u001B[0m"),
            null);

    private Examples() {}

    /// Makes `folder` a package, and returns its real path.
    static Path newPackage(Path folder) throws IOException {
        Files.writeString(
                folder.resolve("Project.toml"), "name = \"Demo\"\nuuid = \"8f4d0f93-b110-5947-807f-2305c1781a2d\"\n");
        return folder.toRealPath();
    }

    static Judgement judgement(Shard shard, boolean cancelled, Row... rows) {
        return new Judgement(
                "Demo",
                new JudgedRevision("main", "a".repeat(40), "Release 1.2", false, false, "the merge base with main"),
                new JudgedRevision("work tree", "b".repeat(40), "Tidy the parser", true, true, ""),
                0.05,
                shard,
                "1.12.5",
                Instant.EPOCH,
                Duration.ofSeconds(12),
                cancelled,
                List.of("The dependencies differ: JSON 0.21.4 → 1.0.0."),
                List.of(rows));
    }

    static Row time(String id, Verdict verdict, double nanos, double ratio, Correctness correctness) {
        var estimate = new Estimate(ratio, ratio - 0.02, ratio + 0.02, 6, nanos, nanos * ratio, false);
        return new Row(
                CaseId.of(id),
                Metric.TIME,
                verdict,
                correctness,
                Collector.TIMER,
                estimate,
                null,
                List.of(),
                "perf/cases.jl");
    }
}
