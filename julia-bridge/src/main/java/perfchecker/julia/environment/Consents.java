package perfchecker.julia.environment;

import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import perfchecker.core.Cancellation;
import perfchecker.core.Job;

/// Keeps a job from asking the same question for each of its revisions.
final class Consents {
    /// A job's cancellation is what all its copies share.
    private final Map<Cancellation, Map<String, Boolean>> answersByJob = new WeakHashMap<>();

    synchronized Job remembering(Job job) {
        Map<String, Boolean> answers = answersByJob.computeIfAbsent(job.cancellation(), _ -> new ConcurrentHashMap<>());
        return new Job(
                job.cancellation(),
                job.progress(),
                job.log(),
                question -> answers.computeIfAbsent(question, job.downloadConsent()::test));
    }
}
