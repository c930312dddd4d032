package perfchecker.core.usecase;

/// Pluto notebooks and their sessions.
public interface Notebooks {}
