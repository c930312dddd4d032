package perfchecker.core.proposal;

import java.time.Instant;

/// The files of a repository as they were before an agent worked, and where its edits stand.
///
/// @param folder the package's folder from the top of the repository; empty at the top
/// @param files how many the proposal changes
/// @param current whether the package's review shows this one
public record Checkpoint(
        String id,
        Instant time,
        String subject,
        String folder,
        String commit,
        int files,
        State state,
        boolean current) {

    /// What the proposal's files hold on disk.
    public enum State {
        EMPTY("no changes"),
        NOT_APPLIED("not applied"),
        APPLIED("applied"),
        EDITED("edited since");

        private final String words;

        State(String words) {
            this.words = words;
        }

        public String words() {
            return words;
        }
    }

    public String shortId() {
        return id.substring(0, Math.min(8, id.length()));
    }
}
