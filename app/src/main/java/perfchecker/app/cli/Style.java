package perfchecker.app.cli;

/// Emphasis in a terminal. It only repeats what the words say.
enum Style {
    PLAIN(""),
    STRONG("1"),
    FAINT("2"),
    BAD("1;31"),
    GOOD("32"),
    DOUBTFUL("33");

    private final String code;

    Style(String code) {
        this.code = code;
    }

    String apply(String text) {
        return this == PLAIN || text.isEmpty() ? text : "\u001B[" + code + "m" + text + "\u001B[0m";
    }
}
