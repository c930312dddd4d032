package perfchecker.core.advisor;

import java.util.concurrent.Semaphore;
import java.util.function.Function;
import perfchecker.core.CancelledException;
import perfchecker.core.Job;
import perfchecker.core.UserError;

/// A provider in use. It takes one request at a time, and stops the provider's processes when one is given up.
public final class Connection implements AutoCloseable {
    private final AdvisorConfig config;
    private final Provider provider;
    private final Semaphore turn = new Semaphore(1);
    private volatile boolean closed;
    private volatile boolean blocked;

    public Connection(AdvisorConfig config, Provider provider) {
        this.config = config;
        this.provider = provider;
    }

    /// Whether it can take a request of this configuration without being started again.
    public boolean serves(AdvisorConfig other) {
        return isReady() && config.hasSameServerAs(other);
    }

    public boolean isReady() {
        return !closed && !blocked && provider.isReady();
    }

    /// Whether processes outlived the last attempt to end them. Only a [#close] that succeeds lifts this.
    public boolean isBlocked() {
        return blocked;
    }

    public Offer discover(Job job) {
        return request(deadline(config, job), provider::discover);
    }

    /// Only a failed cleanup is thrown; every other failure is an ending of the narrative.
    public Narrative ask(Prompt prompt, Job job) {
        return narrative(prompt, job, deadline -> provider.ask(prompt, deadline));
    }

    /// For a single request: starts a provider that needs it, asks, and closes.
    public Narrative askOnce(Prompt prompt, Job job) {
        try {
            return narrative(prompt, job, deadline -> {
                if (!provider.isReady()) {
                    provider.discover(deadline);
                }
                return provider.ask(prompt, deadline);
            });
        } finally {
            close();
        }
    }

    private Narrative narrative(Prompt prompt, Job job, Function<Deadline, Reply> send) {
        Deadline deadline = deadline(prompt.config(), job);
        if (prompt.hasNothingToAsk()) {
            return Narrative.unanswered(prompt, Ending.NOT_NEEDED, "", deadline.elapsed());
        }
        try {
            job.announce("Waiting for " + config.destination());
            Reply reply = request(deadline, send);
            return Narrative.answered(prompt, reply, deadline.elapsed());
        } catch (CleanupFailure e) {
            throw e;
        } catch (UserError e) {
            return Narrative.unanswered(prompt, Ending.of(e), String.valueOf(e.getMessage()), deadline.elapsed());
        } catch (CancelledException _) {
            String message = "Cancelled. An agent on another computer may go on working.";
            return Narrative.unanswered(prompt, Ending.CANCELLED, message, deadline.elapsed());
        }
    }

    private Deadline deadline(AdvisorConfig limits, Job job) {
        return new Deadline(limits.timeout(), () -> closed || job.cancellation().isRequested());
    }

    private <T> T request(Deadline deadline, Function<Deadline, T> work) {
        if (blocked) {
            throw new CleanupFailure(config.destination());
        }
        if (closed) {
            throw new UserError("The advisor is disconnected. Connect it again.");
        }
        if (!turn.tryAcquire()) {
            throw new UserError("The advisor is busy with another request. Wait for it, or cancel it.");
        }
        try {
            deadline.check();
            return work.apply(deadline);
        } catch (RuntimeException e) {
            boolean givenUp = e instanceof CancelledException || e instanceof ProviderFailure;
            if (givenUp || e instanceof CleanupFailure || !provider.isReady()) {
                stop();
            }
            throw closed ? new CancelledException() : e;
        } finally {
            turn.release();
        }
    }

    private void stop() {
        blocked = !provider.stop();
        if (blocked) {
            throw new CleanupFailure(config.destination());
        }
    }

    /// Cancels a request, and ends the provider's processes. After a [CleanupFailure], call it again.
    @Override
    public void close() {
        closed = true;
        // A request notices at once, and may have been about to start a process.
        turn.acquireUninterruptibly();
        try {
            stop();
        } finally {
            turn.release();
        }
    }
}
