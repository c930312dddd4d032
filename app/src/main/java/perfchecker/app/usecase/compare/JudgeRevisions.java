package perfchecker.app.usecase.compare;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import perfchecker.core.Job;
import perfchecker.core.UserError;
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
        store.checkDestination(root, request.reports());
        try (var _ = engine.workers().turns().await(root, job);
                Repository repository = GitRepository.open(root)) {
            job.announce("Reading the repository");
            JudgeRun.Result result = new JudgeRun(engine, new Checkout(repository, root), request, job).run();
            return saveOrRescue(root, request.reports(), result);
        } finally {
            trimCache.run();
        }
    }

    /// The disk may have filled up during a long run.
    private SavedJudgement saveOrRescue(Path root, @Nullable Path reports, JudgeRun.Result result) {
        try {
            return save(root, reports, result);
        } catch (UserError e) {
            Path rescued;
            try {
                rescued = save(root, Files.createTempDirectory("perfchecker-results-"), result)
                        .folder();
            } catch (IOException | UserError _) {
                throw e;
            }
            throw new UserError(e.getMessage() + " The results were saved in " + rescued + " instead.", e);
        }
    }

    private SavedJudgement save(Path root, @Nullable Path reports, JudgeRun.Result result) {
        Both<Evidence> evidence = result.evidence();
        return store.save(
                root, reports, result.judgement(), evidence.baseline(), evidence.candidate(), result.workloadSources());
    }
}
