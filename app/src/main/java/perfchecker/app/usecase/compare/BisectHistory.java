package perfchecker.app.usecase.compare;

import java.nio.file.Path;
import java.util.Objects;
import perfchecker.core.Job;
import perfchecker.core.bisect.BisectRequest;
import perfchecker.core.bisect.Bisection;
import perfchecker.core.bisect.CulpritSearch;
import perfchecker.core.cases.CaseId;
import perfchecker.core.revision.Checkout;
import perfchecker.core.source.Commit;
import perfchecker.core.source.PackageFolder;
import perfchecker.core.source.Repository;
import perfchecker.core.usecase.Bisect;
import perfchecker.git.GitRepository;

/// Bisects with real Git and real Julia.
public final class BisectHistory implements Bisect {
    private final Engine engine;
    private final Runnable trimCache;

    public BisectHistory(Engine engine, Runnable trimCache) {
        this.engine = engine;
        this.trimCache = trimCache;
    }

    @Override
    public Bisection bisect(BisectRequest request, Job job) {
        Path root = PackageFolder.locate(request.root());
        try (var _ = engine.workers().turns().await(root, job);
                Repository repository = GitRepository.open(root)) {
            Commit good = repository.resolve(request.good());
            Commit bad = repository.resolve(Objects.requireNonNullElse(request.bad(), "HEAD"));
            var checkout = new Checkout(repository, root);
            // The search reports its own progress; that of each comparison would only flicker.
            var comparer = new JuliaCommitComparer(engine, checkout, bad, request, job.withProgress(_ -> {}));
            job.announce("Finding the case");
            CaseId id = comparer.findCase();
            return new CulpritSearch(repository, comparer, comparer::contentKey)
                    .find(good, bad, id, request.metric(), request.options().tolerance(), job);
        } finally {
            trimCache.run();
        }
    }
}
