package perfchecker.core.settings;

import perfchecker.core.judge.MeasureOptions;

/// The choices for one package folder.
///
/// @param trusted whether the user has let the window run this folder's code
public record FolderSettings(boolean trusted, MeasureOptions options) {
    public static final FolderSettings DEFAULTS = new FolderSettings(false, MeasureOptions.DEFAULTS);
}
