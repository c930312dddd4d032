package perfchecker.app.window.investigate;

/// A tab of the Investigate screen.
public enum Part {
    SCENARIOS("Scenarios"),
    PROPOSALS("Proposals"),
    PROBLEMS("Problems"),
    ADVICE("Advice"),
    HISTORY("Reports"),
    TOOLS("Tools"),
    BISECTION("Bisection");

    final String title;

    Part(String title) {
        this.title = title;
    }
}
