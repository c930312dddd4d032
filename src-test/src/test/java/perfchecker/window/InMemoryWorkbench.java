package perfchecker.window;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.testfx.util.WaitForAsyncUtils;
import perfchecker.core.Job;
import perfchecker.core.Progress;
import perfchecker.core.UserError;
import perfchecker.core.bisect.BisectRequest;
import perfchecker.core.bisect.Bisection;
import perfchecker.core.cases.CaseId;
import perfchecker.core.cases.Collector;
import perfchecker.core.cases.Expression;
import perfchecker.core.cases.Scenario;
import perfchecker.core.judge.JudgeRequest;
import perfchecker.core.judge.Row;
import perfchecker.core.judge.SavedJudgement;
import perfchecker.core.judge.Side;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.core.measure.Samples;
import perfchecker.core.settings.Settings;
import perfchecker.core.settings.SettingsStore;
import perfchecker.core.source.Ref;
import perfchecker.core.usecase.CreateDemo;
import perfchecker.core.usecase.Doctor;
import perfchecker.core.usecase.History;
import perfchecker.core.usecase.History.Fact;
import perfchecker.core.usecase.InspectPackage;
import perfchecker.core.usecase.InspectPackage.Summary;
import perfchecker.core.usecase.SetUpPackage;
import perfchecker.core.usecase.SetUpPackage.FileChange;
import perfchecker.core.usecase.UseCases;

/// Use cases that record what the window asks of them. Every folder not named `plain` is a package.
final class InMemoryWorkbench implements History, InspectPackage, SetUpPackage, SettingsStore {
    static final Path JULIA = Path.of("/opt/julia/bin/julia").toAbsolutePath();

    final List<JudgeRequest> comparisons = new CopyOnWriteArrayList<>();
    final List<BisectRequest> bisections = new CopyOnWriteArrayList<>();
    final List<FileChange> written = new CopyOnWriteArrayList<>();
    final List<Boolean> downloadAnswers = new CopyOnWriteArrayList<>();
    final List<SavedJudgement> saved = new CopyOnWriteArrayList<>();
    final List<Scenario> scenarios = new CopyOnWriteArrayList<>();
    final AtomicReference<Settings> settings = new AtomicReference<>(Settings.DEFAULTS);
    final AtomicReference<@Nullable Runnable> onSave = new AtomicReference<>();
    volatile Consumer<Job> duringJob = _ -> {};
    volatile boolean juliaOnPath = true;

    UseCases useCases() {
        Doctor doctor = (_, _, _) -> new Doctor.Report(List.of(), List.of());
        CreateDemo demo = () -> request(Path.of("Demo").toAbsolutePath());
        return new UseCases(
                this::judge,
                this::bisect,
                doctor,
                this,
                this,
                this,
                demo,
                this::watch,
                this,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null);
    }

    static JudgeRequest request(Path root) {
        return new JudgeRequest(root, "v1.0.0", List.of(), null);
    }

    static void waitUntil(BooleanSupplier condition) {
        while (!condition.getAsBoolean()) {
            WaitForAsyncUtils.sleep(10, TimeUnit.MILLISECONDS);
        }
    }

    private SavedJudgement judge(JudgeRequest request, Job job) {
        comparisons.add(request);
        duringJob.accept(job);
        String baseline = Objects.requireNonNullElse(request.baseline(), "HEAD");
        var result = new SavedJudgement(
                Path.of("run-" + saved.size()),
                Examples.judgement(baseline, job.cancellation().isRequested()));
        saved.addFirst(result);
        return result;
    }

    private Bisection bisect(BisectRequest request, Job job) {
        bisections.add(request);
        job.progress().accept(new Progress.Bisecting("Trying a commit", Examples.bisection(false)));
        duringJob.accept(job);
        return Examples.bisection(true);
    }

    private void watch(Path root, Job job, Runnable listener) {
        onSave.set(listener);
        waitUntil(job.cancellation()::isRequested);
        onSave.set(null);
    }

    @Override
    public Summary summarize(Path folder) {
        if (folder.endsWith("plain")) {
            throw new UserError("plain has no Project.toml");
        }
        List<Ref> refs = List.of(
                new Ref(Ref.Kind.BRANCH, "feature/fast_path", Examples.COMMITS.get(9)),
                new Ref(Ref.Kind.TAG, "v1.0.0", Examples.COMMITS.getFirst()));
        String name = folder.getFileName().toString();
        return new Summary(
                folder,
                name,
                "1.1.0",
                "main",
                List.copyOf(scenarios),
                null,
                false,
                false,
                null,
                List.of(" M src/Words.jl"),
                refs,
                Examples.COMMITS.reversed());
    }

    @Override
    public JuliaRuntime findJulia(@Nullable Path executable) {
        if (executable == null ? !juliaOnPath : !executable.equals(JULIA)) {
            throw new UserError(executable == null ? "Julia is not on the PATH" : executable + " is not Julia");
        }
        return new JuliaRuntime(JULIA, "1.12.5", JULIA, List.of(), "Linux", "x86_64", "generic", "host");
    }

    @Override
    public List<FileChange> planScenario(Path root, String id, Expression expression) {
        if (id.isEmpty()) {
            throw new UserError("A scenario needs a name");
        }
        return List.of(
                new FileChange(root.resolve("perf/" + id + ".jl"), null, "operation = () -> " + expression.code()));
    }

    @Override
    public List<FileChange> planEnvironment(Path root, List<Collector> collectors) {
        return List.of(new FileChange(root.resolve("perf/Project.toml"), null, "deps = " + collectors));
    }

    @Override
    public void apply(List<FileChange> changes) {
        written.addAll(changes);
    }

    @Override
    public void installEnvironment(Path root, Job job) {
        downloadAnswers.add(job.downloadConsent().test("Download BenchmarkTools from the registry."));
    }

    @Override
    public List<SavedJudgement> list(Path root, List<SavedJudgement> known) {
        return List.copyOf(saved);
    }

    @Override
    public Optional<SavedJudgement> latest(Path root) {
        return saved.stream().findFirst();
    }

    @Override
    public SavedJudgement open(Path folder) {
        return saved.stream()
                .filter(each -> each.folder().equals(folder))
                .findFirst()
                .orElseThrow();
    }

    @Override
    public Map<CaseId, Samples> samples(SavedJudgement judgement, Side side) {
        return Map.of(Examples.SLOWER.id(), Examples.samples(side.pick(1760, 2500)));
    }

    @Override
    public List<Fact> provenance(SavedJudgement judgement, Side side) {
        return List.of(new Fact("Processor", side.pick("left core", "right core")));
    }

    @Override
    public Optional<String> workloadSource(SavedJudgement judgement, Row row) {
        return Optional.of(
                "# Splits text.\nfunction tokenize(p)\n    (prepare = () -> \"a b\"^100, operation = split)\nend\n");
    }

    @Override
    public Settings load() {
        return settings.get();
    }

    @Override
    public void update(UnaryOperator<Settings> change) {
        settings.updateAndGet(change);
    }
}
