package perfchecker.core.source;

/// A branch or tag, by the name that a user would type.
public record Ref(Kind kind, String name, Commit commit) {
    public enum Kind {
        BRANCH,
        REMOTE_BRANCH,
        TAG
    }
}
