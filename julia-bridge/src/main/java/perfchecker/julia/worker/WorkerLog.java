package perfchecker.julia.worker;

import java.io.InputStream;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import perfchecker.julia.process.OutputTail;

/// What a worker prints: counted, passed on up to a cap, and kept in part to explain a failure.
final class WorkerLog {
    private static final int LINES_PASSED_ON = 500;
    private static final int KEPT_CHARACTERS = 32 << 10;

    private final AtomicLong characters = new AtomicLong();
    private final AtomicLong lines = new AtomicLong();
    private final OutputTail tail;

    WorkerLog(InputStream output, Consumer<String> listener) {
        tail = OutputTail.follow(output, KEPT_CHARACTERS, line -> {
            characters.addAndGet(line.length() + 1L);
            long number = lines.incrementAndGet();
            if (number <= LINES_PASSED_ON) {
                listener.accept(number < LINES_PASSED_ON ? line : "[the rest of this worker's output is not shown]");
            }
        });
    }

    long characters() {
        return characters.get();
    }

    /// The last of the output. The worker must have ended.
    String finish() {
        return tail.finish();
    }
}
