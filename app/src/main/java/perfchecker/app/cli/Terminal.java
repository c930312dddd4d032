package perfchecker.app.cli;

import java.io.Console;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/// What the streams of this process can show. Java cannot see stderr's kind or a width, so the launcher tells.
///
/// @param showsProgress whether stderr is a terminal
/// @param fitsWidth whether stdout is one, so that tables should fit `columns`
/// @param keyboard reads a typed line, empty at the end of input; null when nobody can be asked
record Terminal(
        boolean showsProgress,
        boolean fitsWidth,
        boolean colour,
        int columns,
        @Nullable Supplier<String> keyboard) {
    private static final int USUAL_COLUMNS = 80;

    @SuppressWarnings("SystemConsoleNull") // Since Java 25 it is null again without a terminal.
    static Terminal current() {
        boolean plain = "dumb".equals(System.getenv("TERM"));
        boolean stderrIsTerminal = Boolean.getBoolean("perfchecker.stderrIsTerminal");
        int columns = Integer.getInteger("perfchecker.columns", USUAL_COLUMNS);
        Console console = System.console();
        boolean interactive = console != null && console.isTerminal();
        boolean colour = interactive
                && !plain
                && System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
        Supplier<String> keyboard = () -> Objects.requireNonNullElse(IO.readln(), "");
        return new Terminal(
                stderrIsTerminal && !plain,
                interactive,
                colour,
                columns > 0 ? columns : USUAL_COLUMNS,
                interactive && stderrIsTerminal ? keyboard : null);
    }

    int tableWidth() {
        return fitsWidth ? columns : Integer.MAX_VALUE;
    }

    String paint(Style style, String text) {
        return colour ? style.apply(text) : text;
    }
}
