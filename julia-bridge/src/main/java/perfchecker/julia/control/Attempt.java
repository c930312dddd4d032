package perfchecker.julia.control;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import perfchecker.core.judge.Side;
import perfchecker.core.measure.Correctness;
import perfchecker.core.measure.Failure;
import perfchecker.core.measure.Status;
import perfchecker.core.paired.PairOutcome;
import perfchecker.julia.worker.WorkerFailure;

/// What one side made of a step.
sealed interface Attempt<T> {
    /// The step succeeded.
    ///
    /// @param correctness what the oracle has said so far
    record Done<T>(T value, Correctness correctness, Duration took) implements Attempt<T> {}

    record Failed<T>(Failure failure) implements Attempt<T> {}

    static <T> Attempt<T> of(PreparedRevision revision, Supplier<T> step, Function<T, Correctness> correctness) {
        long start = System.nanoTime();
        try {
            T value = step.get();
            return new Done<>(value, correctness.apply(value), Duration.ofNanos(System.nanoTime() - start));
        } catch (WorkerFailure e) {
            return new Failed<>(revision.explain(e));
        }
    }

    /// The outcome for a case if either side failed.
    static <T> Optional<PairOutcome> failure(Both<Attempt<T>> attempts, Duration timeout) {
        return Optional.ofNullable(
                switch (attempts) {
                    case Both(Done<T> other, Failed<T>(Failure failure)) -> {
                        // A baseline that nearly timed out too shows that the limit is short, not that the candidate is
                        // slower.
                        boolean closeCall = failure.status() == Status.TIMEOUT
                                && other.took.multipliedBy(2).compareTo(timeout) > 0;
                        yield new PairOutcome.Failed(Side.CANDIDATE, failure, closeCall ? null : other.correctness);
                    }
                    case Both(Failed<T> _, Failed<T>(Failure failure)) ->
                        new PairOutcome.Failed(Side.CANDIDATE, failure, null);
                    case Both(Failed<T>(Failure failure), Done<T> other) ->
                        new PairOutcome.Failed(Side.BASELINE, failure, other.correctness);
                    case Both(Done<T> _, Done<T> _) -> null;
                });
    }

    /// The value of a step that is known to have succeeded.
    default T result() {
        return ((Done<T>) this).value;
    }
}
