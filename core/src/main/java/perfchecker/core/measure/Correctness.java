package perfchecker.core.measure;

/// What a case's oracle said. A case without an oracle is `NOT_CHECKED`, never `PASSED`.
public enum Correctness {
    PASSED,
    FAILED,
    NOT_CHECKED
}
