package perfchecker.core.cases;

/// Julia code that the user typed, run with the package imported.
///
/// @param setup runs untimed before every evaluation and defines the variables of `code`; may be empty
public record Expression(String setup, String code) {}
