package perfchecker.app.window.workspace;

/// What a folder's window can show.
public enum Place {
    WIZARD,
    OVERVIEW,
    SUITE,
    RESULTS,
    RUNS,
    PROFILES,
    INVESTIGATE,
    TESTS,
    ADVISOR,
    NOTEBOOKS,
    TERMINAL,
    SETTINGS
}
