package perfchecker.app.usecase.instrument;

import perfchecker.core.Job;
import perfchecker.core.report.Phrases;

/// Keeps the start of what a process logs.
final class FirstLines {
    private final int room;
    private final StringBuilder text = new StringBuilder();

    FirstLines(int room) {
        this.room = room;
    }

    /// The job, with its log copied here.
    Job following(Job job) {
        return new Job(job.cancellation(), job.progress(), job.log().andThen(this::add), job.downloadConsent());
    }

    private synchronized void add(String line) {
        if (text.length() <= room) {
            text.append(line).append('\n');
        }
    }

    synchronized String text() {
        return Phrases.cut(text.toString(), room);
    }
}
