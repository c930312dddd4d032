package perfchecker.app.usecase.compare;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import perfchecker.app.usecase.suite.Sources;
import perfchecker.core.Job;
import perfchecker.core.UserError;
import perfchecker.core.cases.Matchup;
import perfchecker.core.judge.JudgedRevision;
import perfchecker.core.judge.MeasureOptions;
import perfchecker.core.judge.Row;
import perfchecker.core.judge.Side;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.core.measure.Metric;
import perfchecker.core.paired.Tolerance;
import perfchecker.core.paired.Tournament;
import perfchecker.core.revision.PackagePaths;
import perfchecker.core.source.FileTree;
import perfchecker.julia.cache.Lease;
import perfchecker.julia.control.Both;
import perfchecker.julia.control.PairController;
import perfchecker.julia.control.PreparedRevision;
import perfchecker.julia.environment.Environment;
import perfchecker.julia.environment.EnvironmentRequest;
import perfchecker.julia.environment.Pin;

/// Two revisions, exported and with their environments, and the controller that measures them.
final class Arena implements AutoCloseable {
    /// The least time that a small budget leaves a case to load in.
    private static final Duration SHORTEST_TIMEOUT = Duration.ofSeconds(20);

    private final Deque<Runnable> closers = new ArrayDeque<>();
    private final PackagePaths paths;
    private final MeasureOptions options;
    private final Job job;
    private final Declarations declarations;
    private final SuiteFeatures features;
    private final Both<PreparedRevision> revisions;
    private final PairController controller;
    private final Both<Long> juliaTimes;

    /// A side cannot be set up.
    static final class SideError extends UserError {
        private static final long serialVersionUID = 1L;

        final Side side;

        SideError(Side side, String message, Throwable cause) {
            super(message, cause);
            this.side = side;
        }
    }

    /// What will be measured.
    ///
    /// @param ownCases whether the package's cases are wanted, and not only a typed expression
    /// @param packages further ones that the environments should have
    /// @param features what `perf/suite.jl` declares; null to run it
    record Needs(
            boolean ownCases,
            Set<String> packages,
            @Nullable SuiteFeatures features) {
        Needs(boolean ownCases) {
            this(ownCases, Set.of(), null);
        }
    }

    /// Prepares the files that each side runs. Of the package's Julia code, only `perf/suite.jl` runs yet.
    Arena(Engine engine, PackagePaths paths, Both<FileTree> trees, Needs needs, MeasureOptions options, Job job) {
        this.paths = paths;
        this.options = options;
        this.job = job;
        try {
            JuliaRuntime usual = engine.julia().get();
            var runtimes = new Both<>(Objects.requireNonNullElse(options.baselineJulia(), usual), usual);
            juliaTimes = Both.of(side -> installedAt(runtimes.on(side)));
            job.announce("Exporting the revisions");
            Both<Lease> exports = Both.of(side -> export(engine, trees.on(side)));
            Path candidateExport = exports.candidate().folder();
            declarations = needs.ownCases
                    ? Declarations.read(candidateExport, candidateExport.resolve(paths.folder()))
                    : Declarations.NONE;
            features = Objects.requireNonNullElseGet(
                    needs.features,
                    () -> needs.ownCases
                            ? SuiteFeatures.read(engine, paths, candidateExport, job)
                            : SuiteFeatures.NONE);
            var packages = new HashSet<>(declarations.packages(options.collector()));
            packages.addAll(features.collectorPackages(options.collector()));
            packages.addAll(needs.packages);
            var sources = new Sources(engine, paths.root(), job);
            closers.push(sources::close);
            List<Pin> pins = sources.pins(features.dependencies(), packages::add);
            job.announce("Preparing the environments");
            revisions = Both.of(side -> {
                Path export = exports.on(side).folder();
                Path project = options.project() != null
                        ? options.project()
                        : features.project(export).orElse(null);
                return prepare(
                        engine,
                        side,
                        new EnvironmentRequest(
                                runtimes.on(side),
                                paths.top(),
                                export,
                                paths.folder(),
                                project,
                                packages,
                                pins,
                                false));
            });
            controller = new PairController(
                    engine.workers(), revisions, packages, Tolerance.of(options.tolerance()), timeout(), job);
            closers.push(controller::close);
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    private Lease export(Engine engine, FileTree tree) {
        Lease lease = engine.exports().export(tree);
        closers.push(lease::close);
        return lease;
    }

    private PreparedRevision prepare(Engine engine, Side side, EnvironmentRequest request) {
        Path export = request.export();
        Path packageFolder = export.resolve(paths.folder());
        try {
            Environment environment = engine.environments().prepare(request, job);
            closers.push(environment::close);
            return new PreparedRevision(request.runtime(), export, packageFolder, environment, options.threads());
        } catch (UserError e) {
            String cause = PreparedRevision.withoutExport(String.valueOf(e.getMessage()), export, packageFolder);
            throw new SideError(side, "In the " + side.pick("baseline", "candidate") + ": " + cause, e);
        }
    }

    /// Unless the user chose a timeout, nobody waits longer for one step than for the whole run.
    private Duration timeout() {
        Duration budget = options.budget();
        if (budget == null || !options.timeout().equals(MeasureOptions.DEFAULTS.timeout())) {
            return options.timeout();
        }
        return Duration.ofMillis(Math.clamp(
                budget.toMillis(),
                SHORTEST_TIMEOUT.toMillis(),
                options.timeout().toMillis()));
    }

    SuiteFeatures features() {
        return features;
    }

    Both<PreparedRevision> revisions() {
        return revisions;
    }

    /// A side's revision, named after its Julia as well where the baseline has one of its own.
    JudgedRevision describe(Side side, JudgedRevision revision) {
        return options.baselineJulia() == null
                ? revision
                : revision.under(revisions.on(side).runtime());
    }

    /// Fails if what the workers ran from has gone, since their failures then say nothing about the package.
    void requireIntact() {
        if (revisions.stream().anyMatch(revision -> Files.notExists(revision.export()))) {
            throw new UserError("The cache folder was cleared during the run. Run it again.");
        }
    }

    boolean wasJuliaReplaced() {
        return !juliaTimes.equals(Both.of(side -> installedAt(revisions.on(side).runtime())));
    }

    private static long installedAt(JuliaRuntime julia) {
        return julia.executable().toFile().lastModified();
    }

    PairController controller() {
        return controller;
    }

    /// The selected cases, in the order of their declaration. Finding a suite's cases runs its file.
    List<Entry> entries(CaseQuery query) {
        return new CaseFinder(declarations, features, revisions, controller, paths, options.collector()).find(query);
    }

    /// The one case that the user's `name` selects in a query. Fails, saying why, if it cannot be measured.
    Matchup onlyCase(String name, CaseQuery query) {
        List<Entry> entries = entries(query);
        if (entries.size() > 1) {
            String labels = entries.stream().map(entry -> entry.id().label()).collect(Collectors.joining(", "));
            throw new UserError("\"" + name + "\" names several cases. Choose one of: " + labels + ".");
        }
        return switch (entries.getFirst()) {
            case Entry.Settled(Row row) ->
                throw new UserError(row.id().label() + " cannot be measured. " + String.join(" ", row.notes()));
            case Entry.Measurable measurable -> measurable.matchup();
        };
    }

    /// Precompiles, so that the tournament's budget starts with its first pair.
    Tournament tournament(List<Matchup> matchups, Set<Metric> metrics, double errorRate) {
        if (!matchups.isEmpty()) {
            controller.precompile();
        }
        var rules = new Tournament.Rules(metrics, Tolerance.of(options.tolerance()), options.budget(), errorRate);
        return new Tournament(matchups, controller, rules, job, InstantSource.system());
    }

    @Override
    public void close() {
        while (!closers.isEmpty()) {
            closers.pop().run();
        }
    }
}
