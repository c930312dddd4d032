package perfchecker.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import perfchecker.core.UserError;
import perfchecker.core.cases.Expression;
import perfchecker.core.judge.JudgeRequest;
import perfchecker.core.judge.MeasureOptions;
import perfchecker.core.judge.Outcome;
import perfchecker.core.judge.SavedJudgement;
import perfchecker.core.judge.Shard;
import perfchecker.core.judge.Side;
import perfchecker.core.revision.Checkout;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        customSynopsis = "perfchecker judge [BASELINE [CANDIDATE]] [OPTIONS]",
        sortOptions = false,
        description = {
            "Tell whether the package got slower.",
            "Measures the cases of perf/scenarios.toml and benchmark/benchmarks.jl on two revisions. Your checkout"
                    + " stays as it is. The folder's saved settings replace the defaults below."
        },
        footer = """

                Exit codes:
                  0    nothing got slower
                  1    a case is slower, or fails on the candidate
                  2    an error
                  3    nothing was compared, a case is unavailable, or one may be slower
                  130  cancelled

                Examples:
                  perfchecker judge
                  perfchecker judge v1.2.0 main --case=parse --tolerance=2%%
                  perfchecker judge main --setup='x = rand(1000)' --expr='MyPkg.f(x)'
                  perfchecker judge main --items --case=test/parse.jl
                  perfchecker judge --case=sort --implementations=inplace,copy
                  perfchecker judge origin/main --shard=2/4 --reports=shard-2""")
final class JudgeCommand implements Callable<Integer> {
    private final Context context;

    @Parameters(
            index = "0",
            arity = "0..1",
            paramLabel = "BASELINE",
            description = "A branch, tag or commit. Default: the first of HEAD, the merge base with the default branch"
                    + " and earlier commits whose sources or dependencies differ from the candidate's.")
    @Nullable
    String baseline;

    @Parameters(index = "1", arity = "0..1", paramLabel = "CANDIDATE", description = "Default: the work tree as it is.")
    @Nullable
    String candidate;

    @Mixin
    RootOption root = new RootOption();

    @Option(
            names = "--case",
            paramLabel = "ID",
            description = "Measure only this case, or a group or tag of a BenchmarkTools suite. May be repeated.")
    List<String> cases = new ArrayList<>();

    @Mixin
    ExpressionOptions code = new ExpressionOptions();

    @Option(
            names = "--items",
            description =
                    "Measure the package's test items, warmed, instead of its cases. --case then takes an item's name, tag or file.")
    boolean items;

    @Option(names = "--latency", description = "Also compare precompile, load and first-call time.")
    boolean latency;

    @Option(
            names = "--implementations",
            paramLabel = "A,B",
            description =
                    "Compare implementation B of each scenario with A, in the work tree or the one revision given.")
    @Nullable
    String implementations;

    @Option(
            names = "--baseline-julia",
            paramLabel = "JULIA",
            description =
                    "Run the baseline under this juliaup channel or path. BASELINE then defaults to the work tree.")
    @Nullable
    String baselineJulia;

    @Mixin
    MeasuringOptions measuring = new MeasuringOptions();

    @Option(names = "--watch", description = "Judge again whenever a source file is saved, until Ctrl+C.")
    boolean watch;

    @Option(
            names = "--shard",
            paramLabel = "I/N",
            converter = OptionValues.ShardOfRun.class,
            description = "Measure part I of N of the cases. `perfchecker merge` combines the parts.")
    Shard shard = Shard.WHOLE;

    @Mixin
    ReportOptions reporting = new ReportOptions();

    @Mixin
    JobOptions jobOptions = new JobOptions();

    JudgeCommand(Context context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        JudgeRequest request = request();
        return watch ? WatchLoop.run(context, request.root(), () -> judge(request)) : judge(request);
    }

    private int judge(JudgeRequest request) {
        SavedJudgement saved =
                context.runJob(jobOptions, job -> context.useCases().judge().judge(request, job));
        new JudgementView(context, reporting.json).show(saved, BisectHint.of(saved.judgement(), request, context));
        return Outcome.of(saved.judgement()).exitCode();
    }

    private JudgeRequest request() {
        Expression expression = code.expression();
        List<String> pair = implementationPair();
        boolean twoRevisions = pair.isEmpty();
        String measured = twoRevisions ? candidate : baseline;
        refuseIf(expression != null && !cases.isEmpty(), "--expr replaces the package's cases, so leave --case out.");
        refuseIf(expression != null && !twoRevisions, "--implementations compares scenarios, so leave --expr out.");
        refuseIf(!twoRevisions && candidate != null, "--implementations compares within one revision, not two.");
        refuseIf(!twoRevisions && latency, "--latency compares revisions, so leave --implementations out.");
        refuseIf(
                items && (expression != null || !twoRevisions || latency),
                "--items measures warmed test items, so leave --expr, --implementations and --latency out.");
        refuseIf(watch && measured != null, "--watch follows the work tree, and " + measured + " never changes.");
        refuseIf(
                watch && reporting.folder != null, "--watch saves each result in the history, so leave --reports out.");

        refuseIf(
                baselineJulia != null && !twoRevisions,
                "--implementations runs under one Julia, so leave --baseline-julia out.");
        Path folder = root.packageFolder(context);
        String before = baseline == null && baselineJulia != null ? Checkout.WORK_TREE_NAMES.getFirst() : baseline;
        return new JudgeRequest(
                folder,
                twoRevisions ? before : null,
                measured,
                List.copyOf(cases),
                expression,
                pair,
                latency,
                shard,
                options(folder),
                reporting.folder,
                items,
                Side.CANDIDATE);
    }

    private MeasureOptions options(Path folder) {
        MeasureOptions options = measuring.forPackage(folder, context);
        return baselineJulia == null
                ? options
                : options.withBaselineJulia(
                        context.useCases().instruments().runtimes().select(baselineJulia, context.workingDirectory()));
    }

    private List<String> implementationPair() {
        if (implementations == null) {
            return List.of();
        }
        List<String> names = List.of(implementations.strip().split("\\s*,\\s*", -1));
        refuseIf(
                names.size() != 2 || names.contains("") || names.getFirst().equals(names.getLast()),
                "--implementations takes two different names, as in --implementations=inplace,copy.");
        return names;
    }

    private static void refuseIf(boolean condition, String message) {
        if (condition) {
            throw new UserError(message);
        }
    }
}
