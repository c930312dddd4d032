package perfchecker.app.window.ui;

import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/// A yes or no that a view model needs from the user. Whoever completes `answer` first ends it.
///
/// @param yes the label of the button that agrees
public record Question(String title, String text, String yes, CompletableFuture<Boolean> answer) {
    public Question(String title, String text, String yes) {
        this(title, text, yes, new CompletableFuture<>());
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The action reports its own problems.
    public void onAnswer(Consumer<Boolean> action) {
        answer.thenAccept(action);
    }
}
