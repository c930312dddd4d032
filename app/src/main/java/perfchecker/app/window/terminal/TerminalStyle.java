package perfchecker.app.window.terminal;

import com.techsenger.jeditermfx.core.Color;
import com.techsenger.jeditermfx.core.TerminalColor;
import com.techsenger.jeditermfx.core.TextStyle;
import com.techsenger.jeditermfx.core.emulator.ColorPalette;
import com.techsenger.jeditermfx.ui.TerminalActionPresentation;
import com.techsenger.jeditermfx.ui.settings.DefaultSettingsProvider;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.text.Font;

/// The terminal's font and colours. They are looked up at each repaint, and so follow the theme.
final class TerminalStyle extends DefaultSettingsProvider {
    private static final float FONT_SIZE = 13;

    /// Black, red, green, yellow, blue, magenta, cyan and white, then their bright forms.
    private static final int[] LIGHT = {
        0x24292f, 0xcf222e, 0x116329, 0x7d4e00, 0x0969da, 0x8250df, 0x1b7c83, 0x6e7781,
        0x57606a, 0xa40e26, 0x1a7f37, 0x9a6700, 0x218bff, 0xa475f9, 0x3192aa, 0x8c959f
    };

    private static final int[] DARK = {
        0x484f58, 0xff7b72, 0x3fb950, 0xd29922, 0x58a6ff, 0xbc8cff, 0x39c5cf, 0xb1bac4,
        0x8b949e, 0xffa198, 0x56d364, 0xe3b341, 0x79c0ff, 0xd2a8ff, 0x56d4dd, 0xffffff
    };

    private volatile boolean dark;

    void setDark(boolean isDark) {
        dark = isDark;
    }

    @Override
    @SuppressWarnings("deprecation") // The widget still takes its first style from here.
    public TextStyle getDefaultStyle() {
        return new TextStyle(themed(0x24292f, 0xc9d1d9), themed(0xffffff, 0x0d1117));
    }

    private TerminalColor themed(int inLight, int inDark) {
        return new TerminalColor(() -> new Color(dark ? inDark : inLight));
    }

    @Override
    public ColorPalette getTerminalColorPalette() {
        return new ColorPalette() {
            @Override
            protected Color getForegroundByColorIndex(int index) {
                return new Color((dark ? DARK : LIGHT)[index]);
            }

            @Override
            protected Color getBackgroundByColorIndex(int index) {
                return getForegroundByColorIndex(index);
            }
        };
    }

    @Override
    public Font getTerminalFont() {
        return Font.font("JetBrains Mono", FONT_SIZE);
    }

    @Override
    public float getTerminalFontSize() {
        return FONT_SIZE;
    }

    /// Ctrl+F and Ctrl+L are Julia's.
    @Override
    public TerminalActionPresentation getFindActionPresentation() {
        return withShift("Find", KeyCode.F);
    }

    @Override
    public TerminalActionPresentation getClearBufferActionPresentation() {
        return withShift("Clear", KeyCode.L);
    }

    private static TerminalActionPresentation withShift(String name, KeyCode key) {
        return new TerminalActionPresentation(
                name, new KeyCodeCombination(key, KeyCombination.SHORTCUT_DOWN, KeyCombination.SHIFT_DOWN));
    }

    /// The bell would start AWT.
    @Override
    public boolean audibleBell() {
        return false;
    }

    /// Nothing animates, so as not to disturb timings. With 0 the widget would repaint at every frame.
    @Override
    public int caretBlinkingMs() {
        return Integer.MAX_VALUE;
    }
}
