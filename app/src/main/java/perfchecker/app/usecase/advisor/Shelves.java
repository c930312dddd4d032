package perfchecker.app.usecase.advisor;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import perfchecker.core.UserError;
import perfchecker.core.advisor.Exhibits;
import perfchecker.core.judge.SavedJudgement;
import perfchecker.core.profile.CallProfile;
import perfchecker.core.profile.ProfileFiles;
import perfchecker.core.usecase.Advisor;
import perfchecker.core.usecase.UseCases;

/// Gathers what a package's saved results offer as evidence. It runs nothing.
record Shelves(UseCases useCases, Path root) {
    private static final int PROFILES = 3;

    List<Advisor.Shelf> newest() {
        return Stream.of(verdicts(), profiles())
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

    private Stream<Advisor.Shelf> profiles() {
        List<Path> files = ProfileFiles.saved(root);
        List<Path> baselines = files.stream()
                .flatMap(file -> ProfileFiles.baselineOf(file).stream())
                .toList();
        return files.stream()
                .filter(file -> !baselines.contains(file))
                .limit(PROFILES)
                .map(Shelves::profile);
    }

    private static Advisor.Shelf profile(Path file) {
        try {
            CallProfile profile = ProfileFiles.read(file).getFirst();
            return new Advisor.Shelf("Top lines: " + profile.title(), Exhibits.ofProfile(profile));
        } catch (UserError _) {
            // The Profiles screen names a damaged file; here it must not hide the other evidence.
            return new Advisor.Shelf("", List.of());
        }
    }
}
