package perfchecker.app.usecase.proposal;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import perfchecker.app.usecase.Toolbox;
import perfchecker.core.Job;
import perfchecker.core.UserError;
import perfchecker.core.judge.JudgeRequest;
import perfchecker.core.judge.MeasureOptions;
import perfchecker.core.judge.SavedJudgement;
import perfchecker.core.judge.Shard;
import perfchecker.core.judge.Side;
import perfchecker.core.proposal.Proposal;
import perfchecker.core.proposal.TestRun;
import perfchecker.core.proposal.Verification;
import perfchecker.core.revision.Checkout;
import perfchecker.core.revision.Revision;
import perfchecker.core.revision.Workloads;
import perfchecker.core.source.FileTree;
import perfchecker.core.source.Repository;
import perfchecker.git.GitRepository;

/// Examines a proposal with its checkpoint's oracles, workloads and tests.
record Verifier(Toolbox tools, MeasureOptions options, Job job) {
    /// Long enough to be unique, and short enough to label a saved result.
    private static final int LABEL_LENGTH = 12;

    Verification verify(Path top, Proposal proposal, boolean withTests) {
        if (proposal.changes().isEmpty()) {
            throw new UserError("The proposal changes no file, so there is nothing to verify.");
        }
        if (!proposal.obstacles().isEmpty()) {
            throw new UserError("The proposal is not run. " + String.join(" ", proposal.obstacles()));
        }
        Path root = top.resolve(proposal.checkpoint().folder());
        SavedJudgement saved;
        try {
            saved = tools.useCases().get().judge().judge(request(root, proposal), job);
        } catch (UserError e) {
            return new Verification(proposal.commit(), null, String.valueOf(e.getMessage()), TestRun.SKIPPED);
        }
        job.cancellation().throwIfRequested();
        return new Verification(proposal.commit(), saved, "", withTests ? test(root, proposal) : TestRun.SKIPPED);
    }

    private JudgeRequest request(Path root, Proposal proposal) {
        String baseline = proposal.checkpoint().commit().substring(0, LABEL_LENGTH);
        String candidate = proposal.commit().substring(0, LABEL_LENGTH);
        return new JudgeRequest(
                root,
                baseline,
                candidate,
                List.of(),
                null,
                List.of(),
                false,
                Shard.WHOLE,
                options,
                null,
                false,
                Side.BASELINE);
    }

    private TestRun test(Path root, Proposal proposal) {
        try (Repository repository = GitRepository.open(root)) {
            var checkout = new Checkout(repository, root);
            var tests = new PackageTests(tools, checkout.paths(), job);
            Revision checkpoint = checkout.named(proposal.checkpoint().commit());
            if (!tests.existIn(checkpoint.files())) {
                return new TestRun(TestRun.Result.ABSENT, "");
            }
            Predicate<String> isTest = PackageTests.filesOf(checkout.paths());
            FileTree proposed = Workloads.of(checkpoint, checkout.paths())
                    .laidOver(checkout.named(proposal.commit()).files())
                    .filter(isTest.negate())
                    .overlaidWith(checkpoint.files().filter(isTest));
            job.announce("Running the package's tests");
            Optional<String> failure = tests.failure(proposed);
            if (failure.isEmpty()) {
                return new TestRun(TestRun.Result.PASSED, "");
            }
            job.announce("Running the tests without the patch");
            boolean failedBefore = tests.failure(checkpoint.files()).isPresent();
            return new TestRun(failedBefore ? TestRun.Result.FAILED_BEFORE : TestRun.Result.FAILED, failure.get());
        }
    }
}
