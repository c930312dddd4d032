package perfchecker.core.usecase;

/// Julia REPLs in pseudo-terminals.
public interface Terminals {}
