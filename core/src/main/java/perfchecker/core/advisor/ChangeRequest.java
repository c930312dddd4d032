package perfchecker.core.advisor;

import java.nio.file.Path;
import java.util.List;
import perfchecker.core.UserError;
import perfchecker.core.report.Phrases;

/// What the user asks an agent to implement, kept for further tries.
///
/// @param earlier the questions and replies that led to it
/// @param wish the user's last word; blank to implement the advice as it stands
public record ChangeRequest(List<Exhibit> evidence, List<String> earlier, String wish) {
    private static final String FOLLOW_ADVICE = "Implement the change that you advised.";
    private static final String FEEDBACK = "\n\nYour last try was checked, with this result:\n";
    private static final int LONGEST_FEEDBACK = 8_000;

    /// The request for one try.
    ///
    /// @param feedback what was measured of the last try; empty for the first
    public Prompt toPrompt(AdvisorConfig config, Path workspace, String feedback) {
        if (!config.canImplement()) {
            throw new UserError("This provider has no implementation tool. Choose one under Connection.");
        }
        String message = wish.isBlank() ? FOLLOW_ADVICE : wish;
        if (!feedback.isBlank()) {
            int room = Conversation.LONGEST_MESSAGE - Texts.length(message);
            message += Phrases.cut(FEEDBACK + feedback, Math.clamp(room, 0, LONGEST_FEEDBACK));
        }
        return Prompt.toImplement(config, evidence, Conversation.continuing(earlier, message), workspace);
    }
}
