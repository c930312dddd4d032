package perfchecker.app.window.state;

/// Light or dark.
public enum ColorTheme {
    SYSTEM("Follow the system"),
    LIGHT("Light"),
    DARK("Dark");

    private final String title;

    ColorTheme(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    public boolean isDark(boolean systemIsDark) {
        return this == SYSTEM ? systemIsDark : this == DARK;
    }
}
