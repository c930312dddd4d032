package perfchecker.app.window.results;

import java.util.function.BiConsumer;
import perfchecker.core.judge.Row;
import perfchecker.core.judge.SavedJudgement;

/// What a slower row leads on to.
public record RowActions(BiConsumer<SavedJudgement, Row> findCommit, BiConsumer<SavedJudgement, Row> explain) {}
