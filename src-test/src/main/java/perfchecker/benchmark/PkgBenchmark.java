package perfchecker.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import perfchecker.core.TextFiles;
import perfchecker.core.UserError;

/// PkgBenchmark's `judge` at its default settings, tuned beforehand, on two commits.
///
/// @param project provides PkgBenchmark and BenchmarkTools
record PkgBenchmark(Workshop workshop, Path project) implements Tool {
    @Override
    public void prepare(SamplePackage baseline) throws IOException {
        Workshop.Timed process = run("tune", List.of(baseline), tuning(baseline));
        if (process.finished().exitCode() != 0) {
            throw new UserError("PkgBenchmark cannot tune " + baseline.name() + ". " + process.complaint());
        }
    }

    @Override
    public Answer judge(SamplePackage baseline, SamplePackage candidate) throws IOException {
        String tuning = TextFiles.read(tuning(baseline));
        List<SamplePackage> versions = Stream.of(baseline, candidate)
                .map(version -> version.withFile("benchmark/tune.json", tuning))
                .toList();
        Path judgement = workshop.folder().resolve("pkgbenchmark.json");
        Files.deleteIfExists(judgement);
        Workshop.Timed process = run("judge", versions, judgement);
        return new Answer(process, Files.exists(judgement) ? TextFiles.read(judgement) : "");
    }

    private Path tuning(SamplePackage baseline) {
        return workshop.folder().resolve(baseline.name() + "-tune.json");
    }

    private Workshop.Timed run(String action, List<SamplePackage> versions, Path output) throws IOException {
        Path root = workshop.repository("pkgbenchmark", true, versions);
        List<String> command = List.of(
                workshop.julia().executable().toString(),
                "--startup-file=no",
                "--project=" + root,
                workshop.checkout()
                        .resolve(Workshop.RESOURCES, "pkgbenchmark.jl")
                        .toString(),
                action,
                root.toString(),
                output.toString());
        return workshop.time(command, workshop.variablesFor(project));
    }
}
