package perfchecker.core.measure;

/// Why a case could not be measured.
///
/// @param mayBeInterference whether another case in the same process could be to blame
public record Failure(Status status, Correctness correctness, String message, boolean mayBeInterference) {
    /// A failure that the case would also have alone, and that came before any oracle.
    public static Failure certain(Status status, String message) {
        return new Failure(status, Correctness.NOT_CHECKED, message, false);
    }

    public Failure withMessage(String replacement) {
        return new Failure(status, correctness, replacement, mayBeInterference);
    }
}
