package perfchecker.core.usecase;

/// Talks to a model or an agent.
public interface Advisor {}
