package perfchecker.core.usecase;

/// Discovers and diagnoses scenarios.
public interface Investigations {}
