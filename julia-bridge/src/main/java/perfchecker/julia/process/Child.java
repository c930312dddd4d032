package perfchecker.julia.process;

import com.pty4j.PtyProcess;
import com.pty4j.WinSize;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import perfchecker.core.CancelledException;

/// A supervised process. Its output can still be read after it has ended or was closed.
public final class Child implements AutoCloseable {
    private final Process process;
    private final Optional<ProcessHandle> handle;
    private final Family family;
    private boolean killed;

    Child(Process process, Family family) {
        this.process = process;
        this.handle = ProcessHandle.of(process.pid());
        this.family = family;
    }

    /// Descendants end with the process: a leftover would hold its pipes open and take time from a measurement.
    void whenEnded(Runnable action) {
        Thread.ofPlatform().daemon().name("reaper of " + pid()).start(() -> {
            awaitExit();
            close();
            action.run();
        });
    }

    public OutputStream stdin() {
        return process.getOutputStream();
    }

    public InputStream stdout() {
        return process.getInputStream();
    }

    public InputStream stderr() {
        return process.getErrorStream();
    }

    public long pid() {
        return process.pid();
    }

    /// Whether the process ended in time.
    public boolean waitFor(Duration timeout) {
        try {
            return process.waitFor(timeout);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancelledException();
        }
    }

    /// The code of a process that has ended; 128 plus the number of the signal if one killed it.
    public int exitCode() {
        return process.exitValue();
    }

    /// Waits however long it takes.
    public int awaitExitCode() {
        awaitExit();
        return exitCode();
    }

    /// Sends SIGINT to this process alone. Does nothing on Windows, which has no such signal.
    public void interrupt() {
        if (process.isAlive()) {
            SystemProcesses.interrupt(pid());
        }
    }

    /// Tells a process that was started in a terminal how large that is now.
    public void resize(int columns, int rows) {
        if (process.isAlive()) {
            ((PtyProcess) process).setWinSize(new WinSize(columns, rows));
        }
    }

    /// Kills the process and its descendants once more, and tells whether all are gone.
    public boolean kill() {
        return killFamily() && waitFor(Duration.ofSeconds(5));
    }

    /// Kills the process and all its descendants, and returns when they are gone.
    @Override
    public synchronized void close() {
        if (!killed) {
            killed = true;
            killFamily();
            awaitExit();
        }
    }

    private boolean killFamily() {
        boolean gone = SystemProcesses.kill(family);
        // Through the handle, since the process itself would also close the streams.
        handle.ifPresent(ProcessHandle::destroyForcibly);
        return gone;
    }

    private void awaitExit() {
        boolean interrupted = false;
        while (process.isAlive()) {
            try {
                process.waitFor(1, TimeUnit.DAYS);
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
