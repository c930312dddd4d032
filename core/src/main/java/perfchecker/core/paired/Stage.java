package perfchecker.core.paired;

/// Why a pair is measured.
public enum Stage {
    /// To clear cases or name suspects. Cases share the pair, and both sides draw one layout, which cancels noise.
    SCREENING,
    /// To test one suspect. Each side draws its own layout, so equal code is as likely to win as to lose.
    CONFIRMATION
}
