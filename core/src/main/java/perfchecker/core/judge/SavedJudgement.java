package perfchecker.core.judge;

import java.nio.file.Path;

/// A judgement and the folder that holds its reports and bundles.
public record SavedJudgement(Path folder, Judgement judgement) {}
