package perfchecker.app.window.workspace;

import org.jspecify.annotations.Nullable;
import perfchecker.core.judge.JudgeRequest;
import perfchecker.core.settings.Settings;
import perfchecker.core.usecase.InspectPackage.Summary;

/// A folder that has been read and can get its window.
///
/// @param place the screen that was asked for
/// @param comparison to start at once
/// @param notice what had to be repaired in the folder first; usually empty
public record Opening(
        Summary summary,
        Settings settings,
        @Nullable Place place,
        @Nullable JudgeRequest comparison,
        String notice) {}
