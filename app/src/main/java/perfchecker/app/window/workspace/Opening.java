package perfchecker.app.window.workspace;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import perfchecker.core.judge.JudgeRequest;
import perfchecker.core.judge.SavedJudgement;
import perfchecker.core.profile.ProfileFiles;
import perfchecker.core.settings.Settings;
import perfchecker.core.store.SavedRuns;
import perfchecker.core.usecase.InspectPackage.Summary;
import perfchecker.core.usecase.Proposals;
import perfchecker.core.usecase.UseCases;

/// A folder that has been read and can get its window.
///
/// @param latest the last comparison, so that the first picture has it; the rest of the history follows
/// @param place the screen that was asked for
/// @param comparison to start at once
/// @param notice what had to be repaired in the folder first; usually empty
public record Opening(
        Summary summary,
        Settings settings,
        Optional<SavedJudgement> latest,
        @Nullable Place place,
        @Nullable JudgeRequest comparison,
        String notice) {

    /// Empty for a bundle, a report folder or a profile, which are no packages. It needs no JavaFX.
    public static Optional<Opening> read(
            UseCases useCases, Path folder, @Nullable Place place, @Nullable JudgeRequest comparison) {
        return ProfileFiles.isProfile(folder) || SavedRuns.holdsResults(folder)
                ? Optional.empty()
                : Optional.of(ofPackage(useCases, folder, place, comparison));
    }

    public static Opening ofPackage(
            UseCases useCases, Path folder, @Nullable Place place, @Nullable JudgeRequest comparison) {
        // This comes first, since the file that is half replaced may be Project.toml.
        String notice = Proposals.wasInterrupted(folder)
                ? useCases.proposals().recover(folder).orElse("")
                : "";
        Summary summary = useCases.inspect().summarize(folder);
        return new Opening(
                summary,
                useCases.settings().load(),
                useCases.history().latest(summary.root()),
                place,
                comparison,
                notice);
    }
}
