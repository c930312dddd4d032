package perfchecker.app.usecase.proposal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import perfchecker.app.usecase.Toolbox;
import perfchecker.core.CancelledException;
import perfchecker.core.Job;
import perfchecker.core.UserError;
import perfchecker.core.judge.MeasureOptions;
import perfchecker.core.proposal.Attempt;
import perfchecker.core.proposal.Checkpoint;
import perfchecker.core.proposal.Proposal;
import perfchecker.core.proposal.Verification;
import perfchecker.core.proposal.Visible;
import perfchecker.core.settings.SuiteSettings;
import perfchecker.core.usecase.CodingAgent;
import perfchecker.core.usecase.Proposals;
import perfchecker.git.Checkpoints;
import perfchecker.git.GitRepository;

/// Takes an agent's edits from a checkpoint to the work tree and back, with real Git and real Julia.
public final class ProposalService implements Proposals {
    private final Toolbox tools;

    public ProposalService(Toolbox tools) {
        this.tools = tools;
    }

    @Override
    public Attempt prepare(Path root, CodingAgent agent, Job job) {
        return with(root, checkpoints -> {
            job.announce("Saving a checkpoint");
            return implement(checkpoints, checkpoints.create(), agent, "", job);
        });
    }

    @Override
    public Attempt retry(Path root, String id, CodingAgent agent, String feedback, Job job) {
        return with(root, checkpoints -> implement(checkpoints, id, agent, feedback, job));
    }

    @Override
    public Attempt collect(Path root, String id) {
        return with(root, checkpoints -> {
            List<String> problems = lentNotes(checkpoints.collect(id));
            return new Attempt(read(checkpoints, id), "", problems);
        });
    }

    @Override
    public Verification verify(Path root, String id, boolean withTests, MeasureOptions options, Job job) {
        return with(
                root,
                checkpoints ->
                        new Verifier(tools, options, job).verify(checkpoints.top(), read(checkpoints, id), withTests));
    }

    @Override
    public Proposal apply(Path root, String id) {
        return after(root, id, Checkpoints::apply);
    }

    @Override
    public Proposal restore(Path root, String id) {
        return after(root, id, Checkpoints::restore);
    }

    @Override
    public Checkpoint forceRestore(Path root, String id, Scope scope) {
        return with(root, checkpoints -> checkpoints.forceRestore(id, scope));
    }

    @Override
    public void discard(Path root, String id) {
        try (Checkpoints checkpoints = checkpoints(root)) {
            checkpoints.discard(id);
        }
    }

    @Override
    public Proposal reopen(Path root, String id) {
        return after(root, id, Checkpoints::reopen);
    }

    @Override
    public List<Checkpoint> list(Path root) {
        return GitRepository.holds(root) ? with(root, Checkpoints::list) : List.of();
    }

    @Override
    public List<Checkpoint> listOfPackage(Path root) {
        return GitRepository.holds(root) ? with(root, Checkpoints::listOfPackage) : List.of();
    }

    @Override
    public Proposal open(Path root, String id) {
        return with(root, checkpoints -> read(checkpoints, id));
    }

    @Override
    public Optional<String> recover(Path root) {
        return GitRepository.holds(root) ? with(root, Checkpoints::recover) : Optional.empty();
    }

    /// The checkout outlasts a failure or a cancel, since the agent may not have stopped.
    private static Attempt implement(Checkpoints checkpoints, String id, CodingAgent agent, String feedback, Job job) {
        job.announce("Making the agent's checkout");
        Path folder = checkpoints.checkOut(id);
        var problems = new ArrayList<String>();
        String account = "";
        try {
            job.cancellation().throwIfRequested();
            job.announce("The agent is working");
            account = agent.implement(folder, feedback, job);
            job.cancellation().throwIfRequested();
        } catch (CancelledException _) {
            problems.add("Cancelled, so the edits may be unfinished. A remote agent may still be working.");
        } catch (RuntimeException e) {
            problems.add("The agent failed, so its edits may be unfinished. "
                    + (e instanceof UserError ? e.getMessage() : e));
        }
        job.announce("Reading the agent's edits");
        try {
            boolean finished = problems.isEmpty();
            problems.addAll(lentNotes(checkpoints.collect(id)));
            if (finished) {
                checkpoints.removeCheckout(id);
            }
        } catch (UserError e) {
            problems.add(String.valueOf(e.getMessage()));
        }
        return new Attempt(read(checkpoints, id), account, problems);
    }

    private static List<String> lentNotes(List<String> changed) {
        return changed.isEmpty()
                ? List.of()
                : List.of("The agent changed " + Visible.names(changed)
                        + ". Git ignores that in your repository, so it is neither verified nor applied.");
    }

    private static Proposal read(Checkpoints checkpoints, String id) {
        return checkpoints.proposal(
                id, (checkpoint, changes) -> EditedChecks.among(changes, checkpoints.top(), checkpoint));
    }

    private Proposal after(Path root, String id, BiConsumer<Checkpoints, String> change) {
        return with(root, checkpoints -> {
            change.accept(checkpoints, id);
            return read(checkpoints, id);
        });
    }

    private <T> T with(Path root, Function<Checkpoints, T> work) {
        try (Checkpoints checkpoints = checkpoints(root)) {
            return work.apply(checkpoints);
        }
    }

    private Checkpoints checkpoints(Path root) {
        return Checkpoints.open(root, tools.folders().cache().resolve("implementations"), reportFolders(root));
    }

    /// A patch may have broken the settings, and that must not keep it from being undone.
    private static List<Path> reportFolders(Path root) {
        try {
            Path reports = SuiteSettings.of(root).reports();
            // Reports beside the sources would make every source a result.
            return root.resolve("perf").startsWith(reports) ? List.of() : List.of(reports);
        } catch (UserError _) {
            return List.of();
        }
    }
}
