package perfchecker.core.usecase;

/// Reviews, applies and undoes an agent's edits.
public interface Proposals {}
