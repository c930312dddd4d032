package perfchecker.julia.environment;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import perfchecker.core.Job;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.core.report.Phrases;
import perfchecker.julia.environment.Composition.Gap;

/// Gets the packages of one revision, going no further than needed: what Manifests name and is installed, then
/// what they name and may be downloaded, then Pkg's choice among installed versions, then Pkg's choice of any.
final class Provisioner {
    private final Declarations declarations;
    private final Depots depots;
    private final Set<String> extraPackages;
    private final Resolutions resolutions;
    private final PkgRunner pkg;
    private final Job job;
    private final Offers offers;
    private final List<Path> ownManifests;
    private boolean refused;
    private Optional<String> downloadFailure = Optional.empty();

    /// See [Environment.Contents].
    record Result(Composition composition, List<String> substitutions) {}

    Provisioner(
            Declarations declarations,
            Depots depots,
            Set<String> extraPackages,
            Resolutions resolutions,
            PkgRunner pkg,
            Job job) {
        this.declarations = declarations;
        this.depots = depots;
        this.extraPackages = extraPackages;
        this.resolutions = resolutions;
        this.pkg = pkg;
        this.job = job;
        this.offers = new Offers(declarations, depots, job.log());
        this.ownManifests = declarations.manifests(depots.julia());
    }

    Result provide() {
        Composition pinned = compose(ownManifests);
        Composition current = pinned;
        List<Dependency> absent = pinned.notInstalled();
        if (!absent.isEmpty()) {
            if (consent(absent.stream().map(Dependency::describe))) {
                download(PkgRequest.install(pinned, depots));
            }
            current = compose(List.of());
        }
        failOnWrongPath(current);
        // Without a registry Pkg would download one, even offline.
        if (!current.gaps().isEmpty() && depots.hasRegistry()) {
            current = resolve(current, false);
        }
        if (!current.gaps().isEmpty() && consent(unmet(current))) {
            current = resolve(current, true);
        }
        Optional<Gap> fatal = Stream.concat(
                        current.gapOf(declarations.measured()),
                        current.gaps().stream()
                                .filter(gap ->
                                        declarations.pinOf(gap.root().uuid()).isPresent()))
                .findFirst();
        if (fatal.isPresent()) {
            throw Remedies.missing(fatal.get(), offers, downloadFailure);
        }
        current.gaps()
                .forEach(gap -> job.log().accept(Remedies.whereToAdd(gap.root().name(), declarations)));
        provideArtifacts(current);
        return new Result(current, substitutions(absent, current));
    }

    /// Tries the user's Manifests first, then each of Pkg's earlier answers first, and keeps the fewest gaps.
    private Composition compose(List<Path> downloadable) {
        JuliaRuntime julia = depots.julia();
        List<Path> earlier = resolutions.manifests();
        var manifests = new ArrayList<>(ownManifests);
        manifests.addAll(declarations.checkoutManifests(julia));
        manifests.addAll(earlier);
        depots.defaultEnvironment().ifPresent(project -> manifests.addAll(project.manifests(julia)));

        Composition best = new Composer(declarations, depots, offers, manifests).compose(extraPackages, downloadable);
        for (Path first : earlier) {
            if (!best.gaps().isEmpty()) {
                List<Path> reordered =
                        Stream.concat(Stream.of(first), manifests.stream()).toList();
                Composition other =
                        new Composer(declarations, depots, offers, reordered).compose(extraPackages, downloadable);
                best = shortfall(other) < shortfall(best) ? other : best;
            }
        }
        return best;
    }

    private int shortfall(Composition composition) {
        return composition.gapOf(declarations.measured()).findAny().isPresent()
                ? Integer.MAX_VALUE
                : composition.gaps().size();
    }

    /// Asks for all that is missing at once, and if that fails, for one at a time.
    private Composition resolve(Composition start, boolean online) {
        if (askPkg(start, start.gaps(), online) || start.gaps().size() == 1) {
            return compose(List.of());
        }
        Composition current = start;
        for (Gap original : start.gaps()) {
            List<Gap> gap = current.gaps().stream()
                    .filter(open -> open.root().uuid().equals(original.root().uuid()))
                    .toList();
            if (!gap.isEmpty() && askPkg(current, gap, online)) {
                current = compose(List.of());
            }
            if (current.gapOf(declarations.measured()).findAny().isPresent()) {
                break;
            }
        }
        return current;
    }

    private boolean askPkg(Composition composition, List<Gap> gaps, boolean online) {
        PkgRequest request = PkgRequest.resolve(composition, gaps, offers, depots);
        if (online) {
            return download(request);
        }
        if (request.needsRepositories() || resolutions.failedBefore(request, depots)) {
            return false;
        }
        job.announce("Choosing among installed packages");
        boolean solved = pkg.run(request, false, depots, resolutions, job).isEmpty();
        if (!solved) {
            resolutions.noteFailure(request, depots);
        }
        return solved;
    }

    private boolean download(PkgRequest request) {
        job.announce("Downloading packages");
        downloadFailure = pkg.run(request, true, depots, resolutions, job);
        offers.forgetListings();
        return downloadFailure.isEmpty();
    }

    /// A workload may do without an artifact, and Julia names it if not, so a missing one is no error here.
    private void provideArtifacts(Composition composition) {
        List<MissingArtifact> missing = MissingArtifact.in(composition.closure(composition.essential()), depots);
        if (!missing.isEmpty()
                && !(consent(missing.stream().map(MissingArtifact::describe))
                        && download(PkgRequest.artifacts(missing)))) {
            missing.forEach(artifact -> job.log().accept("Not installed: " + artifact.describe() + "."));
        }
    }

    private void failOnWrongPath(Composition composition) {
        for (Gap gap : composition.gapOf(declarations.measured()).toList()) {
            if (Remedies.hasWrongPath(gap, offers)) {
                throw Remedies.missing(gap, offers, Optional.empty());
            }
        }
    }

    private Stream<String> unmet(Composition composition) {
        return composition.gaps().stream()
                .flatMap(gap -> gap.attempt().unmet().stream())
                .map(need -> offers.source(need).orElse(null) instanceof ProjectFile.Source.Git git
                        ? need.name() + " from " + Phrases.withoutCredentials(git.url())
                        : need.name());
    }

    /// One refusal settles it for this revision.
    private boolean consent(Stream<String> downloads) {
        String names = downloads.distinct().sorted().collect(Collectors.joining(", "));
        String registry = depots.hasRegistry() ? "" : " and Julia's package registry";
        refused = refused
                || !job.downloadConsent()
                        .test("Download " + names + ", with any dependencies" + registry
                                + ", into PerfChecker's cache.");
        return !refused;
    }

    private static List<String> substitutions(List<Dependency> absent, Composition composition) {
        var sentences = new ArrayList<String>();
        for (Dependency pinned : absent) {
            Dependency used = composition.packages().get(pinned.uuid());
            if (used != null && !used.describe().equals(pinned.describe())) {
                sentences.add("the Manifest asks for " + pinned.describe() + ", which is not installed, so "
                        + used.describeVersion() + " was used. Allow downloads to measure with it.");
            }
        }
        return sentences;
    }
}
