package perfchecker.app.window.wizard;

import java.util.List;

/// The wizard's pages, in order.
enum Step {
    JULIA("Julia"),
    WORKLOADS("What to measure"),
    ENVIRONMENT("Environment"),
    REVIEW("Review");

    final String title;

    Step(String title) {
        this.title = title;
    }

    /// From 1.
    int number() {
        return List.of(values()).indexOf(this) + 1;
    }

    Step previous() {
        return List.of(values()).get(number() - 2);
    }
}
