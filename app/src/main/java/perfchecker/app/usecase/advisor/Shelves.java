package perfchecker.app.usecase.advisor;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import perfchecker.core.UserError;
import perfchecker.core.advisor.AdviceExhibits;
import perfchecker.core.advisor.Exhibits;
import perfchecker.core.investigation.SavedReport;
import perfchecker.core.json.Json;
import perfchecker.core.judge.SavedJudgement;
import perfchecker.core.profile.CallProfile;
import perfchecker.core.profile.ProfileFiles;
import perfchecker.core.usecase.Advisor;
import perfchecker.core.usecase.UseCases;

/// Gathers what a package's saved results offer as evidence. It runs nothing.
record Shelves(UseCases useCases, Path root) {
    private static final int PROFILES = 3;
    private static final int MOST_FINDINGS = 100;

    List<Advisor.Shelf> newest() {
        return Stream.of(verdicts(), profiles(), findings())
                .flatMap(Function.identity())
                .filter(shelf -> !shelf.exhibits().isEmpty())
                .toList();
    }

    private Stream<Advisor.Shelf> verdicts() {
        return useCases.history().list(root).stream()
                .limit(1)
                .map(SavedJudgement::judgement)
                .map(judgement -> new Advisor.Shelf(
                        "Verdicts: " + judgement.candidate().label() + " against "
                                + judgement.baseline().label(),
                        Exhibits.ofVerdicts(judgement)));
    }

    /// The newest report of each kind.
    private Stream<Advisor.Shelf> findings() {
        var kinds = new HashSet<SavedReport.Kind>();
        return SavedReport.list(root).stream()
                .filter(report -> report.isEvidence() && kinds.add(report.kind()))
                .flatMap(report -> ifReadable(() -> new Advisor.Shelf(
                        "Findings of the last " + Json.key(report.kind()),
                        report.advice().recommendations().stream()
                                .limit(MOST_FINDINGS)
                                .map(AdviceExhibits::ofRecommendation)
                                .toList())));
    }

    private Stream<Advisor.Shelf> profiles() {
        List<Path> files = ProfileFiles.saved(root);
        List<Path> baselines = files.stream()
                .flatMap(file -> ProfileFiles.baselineOf(file).stream())
                .toList();
        return files.stream()
                .filter(file -> !baselines.contains(file))
                .limit(PROFILES)
                .flatMap(file -> ifReadable(() -> profile(file)));
    }

    private static Advisor.Shelf profile(Path file) {
        CallProfile profile = ProfileFiles.read(file).getFirst();
        return new Advisor.Shelf("Top lines: " + profile.title(), Exhibits.ofProfile(profile));
    }

    /// A damaged result is named on its own screen; here it must not hide the other evidence.
    private static Stream<Advisor.Shelf> ifReadable(Supplier<Advisor.Shelf> read) {
        try {
            return Stream.of(read.get());
        } catch (UserError _) {
            return Stream.empty();
        }
    }
}
