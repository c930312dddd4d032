package perfchecker.julia.control;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.stream.Stream;
import perfchecker.core.CancelledException;
import perfchecker.core.judge.Side;

/// One value for each side of a comparison.
public record Both<T>(T baseline, T candidate) {
    public static <T> Both<T> of(Function<Side, T> make) {
        return new Both<>(make.apply(Side.BASELINE), make.apply(Side.CANDIDATE));
    }

    /// Works on both sides at once. It returns or throws only when both have ended.
    public static <T> Both<T> inParallel(Function<Side, T> work) {
        try (ExecutorService helper = Executors.newSingleThreadExecutor()) {
            CompletableFuture<T> baseline = CompletableFuture.supplyAsync(() -> work.apply(Side.BASELINE), helper);
            CompletableFuture<T> candidate =
                    CompletableFuture.supplyAsync(() -> work.apply(Side.CANDIDATE), Runnable::run);
            List<RuntimeException> failures =
                    Stream.of(baseline, candidate).flatMap(Both::failureOf).toList();
            if (failures.isEmpty()) {
                return new Both<>(baseline.join(), candidate.join());
            }
            // A failed cleanup must not hide behind the other side's clean cancel.
            throw Collections.min(failures, Comparator.comparing(CancelledException.class::isInstance));
        }
    }

    private static Stream<RuntimeException> failureOf(CompletableFuture<?> work) {
        try {
            work.join();
            return Stream.empty();
        } catch (CompletionException e) {
            return Stream.of(e.getCause() instanceof RuntimeException cause ? cause : e);
        }
    }

    public T on(Side side) {
        return side.pick(baseline, candidate);
    }

    public Stream<T> stream() {
        return Stream.of(baseline, candidate);
    }
}
