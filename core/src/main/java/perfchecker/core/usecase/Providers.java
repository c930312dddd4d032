package perfchecker.core.usecase;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import perfchecker.core.Job;
import perfchecker.core.provider.LiveGame;
import perfchecker.core.provider.Provider;

/// Runs programs that do their own measuring, and archives their results as bundles.
public interface Providers {
    /// A saved and verified bundle.
    ///
    /// @param problems why it has not passed; empty if it has
    record Archived(Path bundle, List<String> problems) {}

    /// A program that fails gives a bundle in the state `failed`. An invalid or stale result, or a cancel, gives none.
    ///
    /// @param reports null for the history of the provider's directory
    Archived run(Provider provider, @Nullable Path reports, Job job);

    /// Plays a game at one of its qualities, and returns the bundle. Only a passing result is saved.
    Path live(LiveGame game, String quality, Job job);
}
