package perfchecker.app.cli;

import perfchecker.core.Job;
import perfchecker.core.Progress;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.suite.SuiteEvent;
import picocli.CommandLine.Option;

/// Progress for programs to read.
final class ProgressOption {
    @Option(
            names = "--progress",
            paramLabel = "jsonl",
            description = "With =jsonl, print a PERFCHECKER_PROGRESS line for each step.")
    String format = "none";

    Job applyTo(Job job, Output output) {
        if (!format.equals("jsonl")) {
            return job;
        }
        return job.withProgress(progress -> {
            if (progress instanceof Progress.Stepping(SuiteEvent event)) {
                output.result(SuiteEvent.LINE_PREFIX + CanonicalJson.write(event.document()) + "\n");
            }
        });
    }
}
