package perfchecker.core.usecase;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import perfchecker.core.Job;
import perfchecker.core.cases.Collector;
import perfchecker.core.compare.Limits;
import perfchecker.core.suite.AddedCheck;
import perfchecker.core.suite.Candidate;
import perfchecker.core.suite.Plan;
import perfchecker.core.suite.Policy;
import perfchecker.core.suite.Profile;
import perfchecker.core.suite.SemVer;

/// Plans and runs feature suites, with the built-in engine or the PerfChecker.jl that a workspace declares.
public interface Suites {
    /// Which suite, and which of its targets.
    ///
    /// @param root where the suite's relative paths start
    /// @param controller null for the usual places
    /// @param builtin whether to use the built-in engine even where PerfChecker.jl is declared
    /// @param checks further checks for its features, which only the built-in engine plans
    record Request(
            Path root,
            Path suite,
            String factory,
            Profile profile,
            List<Candidate> targets,
            List<Policy> policies,
            @Nullable Path controller,
            boolean builtin,
            List<AddedCheck> checks) {
        public Request(
                Path root,
                Path suite,
                String factory,
                Profile profile,
                List<Candidate> targets,
                List<Policy> policies,
                @Nullable Path controller,
                boolean builtin) {
            this(root, suite, factory, profile, targets, policies, controller, builtin, List.of());
        }
    }

    /// What to run, and how.
    ///
    /// @param runIds in the order of execution; null for the whole plan
    /// @param collector replaces the timing collector of every feature
    /// @param timeout for each step of a run; null for none
    record Execution(
            @Nullable List<String> runIds,
            Path reports,
            boolean preflight,
            Limits limits,
            @Nullable Collector collector,
            @Nullable Duration timeout) {}

    /// How a preflight or a run ended.
    ///
    /// @param verdict empty if nothing was measured
    /// @param bundle null if none was saved
    /// @param remarks what failed or could not be measured
    record Ending(boolean passed, String verdict, @Nullable Path bundle, List<String> remarks) {}

    /// A workspace's own PerfChecker.jl.
    ///
    /// @param version empty if it is not installed
    record Controller(Path project, String version) {
        public boolean isUsable() {
            return SemVer.parse(version)
                    .filter(known -> known.compareTo(SemVer.of("1-")) >= 0)
                    .isPresent();
        }

        public String describe() {
            return version.isEmpty()
                    ? "PerfChecker.jl is declared in " + project + " but not installed"
                    : "PerfChecker.jl " + version + " of " + project;
        }
    }

    /// Empty where the built-in engine measures. It runs none of the workspace's code.
    Optional<Controller> controller(Request request);

    /// Installs the declared PerfChecker.jl, or upgrades one older than 1.0, if the job allows the download.
    void install(Controller controller, Job job);

    /// Writes a first suite, and returns its files.
    List<Path> init(Path root, boolean replace);

    /// Evaluates the suite file, and measures nothing.
    Plan plan(Request request, Job job);

    /// Prepares each target and runs the probes.
    Ending preflight(Request request, @Nullable List<String> runIds, Path output, Job job);

    /// After a cancel, the runs that had ended are saved.
    Ending run(Request request, Execution execution, Job job);

    /// Has a workspace's controller carry out a command, and returns its exit code.
    ///
    /// @param output gets the lines that it prints
    int delegate(Controller controller, Path directory, List<String> arguments, Consumer<String> output, Job job);
}
