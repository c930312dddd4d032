package perfchecker.core.usecase;

/// Lists and measures test items.
public interface TestItems {}
