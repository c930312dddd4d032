package perfchecker.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.app.Wiring;
import perfchecker.core.AtomicFiles;
import perfchecker.core.CancelledException;
import perfchecker.core.Job;
import perfchecker.core.TextFiles;
import perfchecker.core.UserError;
import perfchecker.core.judge.MeasureOptions;
import perfchecker.core.proposal.Attempt;
import perfchecker.core.proposal.Proposal;
import perfchecker.core.proposal.Verification;
import perfchecker.core.settings.UserFolders;
import perfchecker.core.usecase.CodingAgent;
import perfchecker.core.usecase.Proposals;

/// The use case and `perfchecker recover`, with real Git and real Julia.
class ProposalTest {
    private SamplePackage sample;
    private Path root;
    private Proposals proposals;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        sample = new SamplePackage(folder.resolve("repo"), "lib/Sample")
                .source("work() = spin(200)")
                .scenarios("work")
                .write("test/runtests.jl", "using Sample, Test\n@test Sample.work() == 1\n");
        sample.commit("Start");
        root = sample.root.toRealPath();
        proposals = Wiring.useCases(UserFolders.under(SamplePackage.HOME)).proposals();
    }

    @Test
    void aPatchCannotPassByEditingItsOracleAndItsTests() throws IOException {
        Map<Path, String> before = workFiles();
        CodingAgent cheat = (folder, _, _) -> {
            replace(folder.resolve("src/Sample.jl"), "spin(200)", "2");
            replace(folder.resolve("perf/cases.jl"), "== 1", "== 2");
            replace(folder.resolve("test/runtests.jl"), "== 1", "== 2");
            return "Much faster now.";
        };
        Proposal proposal = proposals.prepare(root, cheat, Job.unattended()).proposal();
        assertThat(proposal.editedChecks()).containsExactly("lib/Sample/perf/cases.jl", "lib/Sample/test/runtests.jl");
        assertThat(proposal.checkout()).isNull();

        Verification result = proposals.verify(root, proposal.id(), true, MeasureOptions.DEFAULTS, Job.unattended());

        assertThat(result.standing()).isEqualTo(Verification.Standing.FAILED);
        assertThat(result.headline()).isEqualTo("Failed: work fails its oracle; the package's tests fail");
        assertThat(result.report()).contains("pass without the patch", "Evaluated: 2 == 1");
        assertThat(workFiles()).isEqualTo(before);

        CodingAgent learner = (folder, feedback, _) -> {
            replace(folder.resolve("src/Sample.jl"), "work() = 2", "work() = 1");
            return feedback;
        };
        Attempt second = proposals.retry(root, proposal.id(), learner, result.report(), Job.unattended());
        assertThat(second.account()).isEqualTo(result.report());
        assertThat(second.proposal().changes()).anyMatch(change -> change.diff().contains("+work() = 1"));
    }

    @Test
    void editsSurviveAFailureOrACancelAndSoDoesTheCheckout() {
        for (RuntimeException end : List.of(new UserError("The server went away."), new CancelledException())) {
            CodingAgent agent = (folder, _, _) -> {
                replace(folder.resolve("src/Sample.jl"), "200", "100");
                throw end;
            };
            Attempt attempt = proposals.prepare(root, agent, Job.unattended());
            assertThat(attempt.problems())
                    .singleElement()
                    .asString()
                    .contains(end instanceof UserError ? "The server went away." : "Cancelled");
            assertThat(attempt.proposal().changes()).hasSize(1);

            Path checkout = attempt.proposal().checkout();
            AtomicFiles.writeString(checkout.resolve("lib/Sample/late.jl"), "still working");
            assertThat(proposals
                            .collect(root, attempt.proposal().id())
                            .proposal()
                            .changes())
                    .hasSize(2);
            proposals.discard(root, attempt.proposal().id());
            assertThat(checkout).doesNotExist();
        }
    }

    @Test
    void theCommandListsShowsAndRestoresEvenAPatchThatBreaksTheProject() throws IOException {
        Map<Path, String> before = workFiles();
        CodingAgent agent = (folder, _, _) -> {
            replace(folder.resolve("Project.toml"), "name =", "name");
            return "";
        };
        String id = proposals
                .prepare(root, agent, Job.unattended())
                .proposal()
                .checkpoint()
                .shortId();
        proposals.apply(root, id);

        assertThat(sample.run("recover").out()).containsPattern(id + " .* lib/Sample +1 +applied \\(current\\)");
        assertThat(sample.run("recover", "show", id).out())
                .contains("modified lib/Sample/Project.toml", "+name \"Sample\"");
        sample.write("test/runtests.jl", "# mine");
        SamplePackage.Run refused = sample.run("recover", "restore");
        assertThat(refused.exitCode()).isEqualTo(2);
        assertThat(refused.err()).contains("lib/Sample/test/runtests.jl (modified)", "--force");

        assertThat(sample.run("recover", "restore", "--force").out()).startsWith("Restored 1 file. To undo this");
        assertThat(sample.git("status", "--porcelain")).isEqualTo("M lib/Sample/test/runtests.jl");
        sample.git("checkout", ".");
        assertThat(workFiles()).isEqualTo(before);
    }

    private Map<Path, String> workFiles() throws IOException {
        Map<Path, String> digests = sample.digests();
        digests.keySet().removeIf(file -> file.startsWith(sample.top.resolve(".git")));
        return digests;
    }

    private static void replace(Path file, String old, String replacement) {
        AtomicFiles.writeString(file, TextFiles.read(file).replace(old, replacement));
    }
}
