package perfchecker.core.measure;

/// How an attempt to measure a case ended.
public enum Status {
    COMPLETE,
    /// A collector or requirement is absent, or the case declined to run here.
    UNAVAILABLE,
    /// The workload threw, its oracle failed, or its files changed while it ran.
    INVALID,
    /// The workload did not load, or its process died.
    ERROR,
    TIMEOUT,
    CANCELLED
}
