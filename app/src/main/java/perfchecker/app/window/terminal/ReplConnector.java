package perfchecker.app.window.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.techsenger.jeditermfx.core.TtyConnector;
import com.techsenger.jeditermfx.core.util.TermSize;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import perfchecker.core.usecase.Terminals;

/// A REPL as the terminal emulator sees it. The emulator calls it on threads of its own.
final class ReplConnector implements TtyConnector {
    private final Terminals.Repl repl;
    private final Reader screen;
    private final Runnable onEnd;
    private volatile boolean connected = true;

    /// Calls `onEnd` when all output has been read.
    ReplConnector(Terminals.Repl repl, Runnable onEnd) {
        this.repl = repl;
        this.screen = new InputStreamReader(repl.screen(), UTF_8);
        this.onEnd = onEnd;
    }

    @Override
    public int read(char[] buffer, int offset, int length) {
        int count;
        try {
            count = screen.read(buffer, offset, length);
        } catch (IOException _) {
            // A pseudo-terminal fails where a pipe would end.
            count = -1;
        }
        if (count < 0 && connected) {
            connected = false;
            onEnd.run();
        }
        return count;
    }

    @Override
    public void write(byte[] bytes) throws IOException {
        if (connected) {
            repl.keyboard().write(bytes);
            repl.keyboard().flush();
        }
    }

    @Override
    public void write(String text) throws IOException {
        write(text.getBytes(UTF_8));
    }

    @Override
    public void resize(TermSize size) {
        repl.resize(size.getColumns(), size.getRows());
    }

    @Override
    public boolean isConnected() {
        return connected;
    }

    @Override
    public int waitFor() {
        return repl.awaitExit();
    }

    @Override
    public boolean ready() throws IOException {
        return screen.ready();
    }

    @Override
    public String getName() {
        return "Julia";
    }

    /// The tab closes the REPL, so that the window can wait for that.
    @Override
    public void close() {}
}
