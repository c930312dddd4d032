package perfchecker.app.usecase.compare;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import perfchecker.core.Job;
import perfchecker.core.UserError;
import perfchecker.core.cases.Collector;
import perfchecker.core.cases.Matchup;
import perfchecker.core.judge.MeasureOptions;
import perfchecker.core.judge.Side;
import perfchecker.core.profile.CallProfile;
import perfchecker.core.profile.ProfileDifference;
import perfchecker.core.profile.ProfileFiles;
import perfchecker.core.revision.Checkout;
import perfchecker.core.revision.Revision;
import perfchecker.core.source.PackageFolder;
import perfchecker.core.source.Repository;
import perfchecker.core.store.JudgementStore;
import perfchecker.core.usecase.Profiles;
import perfchecker.git.GitRepository;
import perfchecker.git.LineDiff;
import perfchecker.julia.control.Both;
import perfchecker.julia.control.PreparedRevision;
import perfchecker.julia.process.Editors;
import perfchecker.julia.worker.Profiler;

/// Profiles with real Git and real Julia.
public record ProfileRevisions(Engine engine, Runnable trimCache) implements Profiles {
    @Override
    public Findings record(Request request, Job job) {
        Path root = PackageFolder.locate(request.root());
        Profiler.obstacle(request.kind(), engine.julia().get()).ifPresent(cause -> {
            throw new UserError(cause);
        });
        new JudgementStore().checkDestination(root, null);
        try (var _ = engine.workers().turns().await(root, job);
                Repository repository = GitRepository.open(root)) {
            var checkout = new Checkout(repository, root);
            Revision candidate = checkout.named(request.revision());
            Contest contest = Contest.between(
                    checkout,
                    new Both<>(request.against() == null ? candidate : checkout.named(request.against()), candidate));
            Map<Side, CallProfile> profiles = record(checkout, contest, request, job);
            CallProfile profile = requireNonNull(profiles.get(Side.CANDIDATE));
            CallProfile baseline = profiles.get(Side.BASELINE);
            String name = (request.expression() == null
                            ? request.caseId()
                            : request.expression().code()) + "-"
                    + request.kind().key();
            return findings(ProfileFiles.save(root, profile, baseline, name), profile, baseline);
        } finally {
            trimCache.run();
        }
    }

    private Map<Side, CallProfile> record(Checkout checkout, Contest contest, Request request, Job job) {
        MeasureOptions given = request.options();
        // A collector's own code would only crowd the samples.
        var options = new MeasureOptions(
                given.tolerance(), null, given.timeout(), given.threads(), Collector.TIMER, given.project());
        List<Revision> origins = List.of(contest.sides().candidate(), checkout.workTree());
        Measurand measurand = Measurand.named(
                request.caseId(), request.expression(), contest.workloads(), origins, checkout.paths(), engine, job);
        try (Arena arena = measurand.open(engine, checkout.paths(), contest.files(), options, job)) {
            Matchup matchup = arena.onlyCase(request.caseId(), measurand.query(List.of(), false, Set.of()));
            List<Side> sides = request.against() == null ? List.of(Side.CANDIDATE) : List.of(Side.values());
            var profiles = new EnumMap<Side, CallProfile>(Side.class);
            arena.controller().profile(matchup, request.kind(), sides).forEach((side, recording) -> {
                PreparedRevision revision = arena.revisions().on(side);
                String title = matchup.id().label() + " · " + request.kind().key() + " · "
                        + contest.sides().on(side).description().label();
                profiles.put(side, recording.toProfile(title, revision.export(), revision.packageFolder()));
            });
            return profiles;
        }
    }

    @Override
    public Findings open(Path file, @Nullable Path baseline) {
        return findings(
                file,
                ProfileFiles.read(file).getFirst(),
                baseline == null ? null : ProfileFiles.read(baseline).getFirst());
    }

    private static Findings findings(Path file, CallProfile profile, @Nullable CallProfile baseline) {
        return new Findings(
                file, profile, baseline == null ? null : ProfileDifference.of(baseline, profile, LineDiff::between));
    }

    @Override
    public void openInEditor(Path file, int line) {
        Editors.open(file, line);
    }
}
