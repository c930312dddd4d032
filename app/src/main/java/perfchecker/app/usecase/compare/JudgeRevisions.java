package perfchecker.app.usecase.compare;

import java.nio.file.Path;
import perfchecker.core.Job;
import perfchecker.core.judge.Evidence;
import perfchecker.core.judge.JudgeRequest;
import perfchecker.core.judge.SavedJudgement;
import perfchecker.core.revision.Checkout;
import perfchecker.core.source.PackageFolder;
import perfchecker.core.source.Repository;
import perfchecker.core.store.JudgementStore;
import perfchecker.core.usecase.Judge;
import perfchecker.git.GitRepository;
import perfchecker.julia.control.Both;

/// Judges with real Git and real Julia, and saves the result.
public final class JudgeRevisions implements Judge {
    private final Engine engine;
    private final JudgementStore store;
    private final Runnable trimCache;

    public JudgeRevisions(Engine engine, JudgementStore store, Runnable trimCache) {
        this.engine = engine;
        this.store = store;
        this.trimCache = trimCache;
    }

    @Override
    public SavedJudgement judge(JudgeRequest request, Job job) {
        Path root = PackageFolder.locate(request.root());
        store.checkDestination(request.reports());
        job.announce("Reading the repository");
        try (Repository repository = GitRepository.open(root)) {
            JudgeRun.Result result = new JudgeRun(engine, new Checkout(repository, root), request, job).run();
            Both<Evidence> evidence = result.evidence();
            return store.save(
                    root,
                    request.reports(),
                    result.judgement(),
                    evidence.baseline(),
                    evidence.candidate(),
                    result.workloadSources());
        } finally {
            trimCache.run();
        }
    }
}
