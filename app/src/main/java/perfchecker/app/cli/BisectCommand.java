package perfchecker.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import perfchecker.core.UserError;
import perfchecker.core.bisect.BisectRequest;
import perfchecker.core.bisect.Bisection;
import perfchecker.core.cases.Expression;
import perfchecker.core.measure.Metric;
import perfchecker.core.report.BisectionJson;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        customSynopsis = "perfchecker bisect GOOD [BAD] (--case=ID | --expr=CODE) [OPTIONS]",
        sortOptions = false,
        description = {
            "Find the commits that made a case slower.",
            "Skips commits that do not load, and confirms each culprit against its parent on new data. Your checkout"
                    + " stays as it is. The folder's saved settings replace the defaults below."
        },
        footer = """

                Exit codes: 0 a commit was found, 2 an error, 3 none was found, 130 cancelled.

                Examples:
                  perfchecker bisect v1.2.0 main --case=parse
                  perfchecker bisect v1.2.0 --case=parse --metric=allocations --json
                  perfchecker bisect v1.2.0 --setup='x = rand(1000)' --expr='MyPkg.f(x)'""")
final class BisectCommand implements Callable<Integer> {
    private final Context context;

    @Parameters(index = "0", paramLabel = "GOOD", description = "A branch, tag or commit from before the slowdown.")
    String good = "";

    @Parameters(index = "1", arity = "0..1", paramLabel = "BAD", description = "One from after it. Default: HEAD.")
    @Nullable
    String bad;

    @Mixin
    RootOption root = new RootOption();

    @Option(names = "--case", paramLabel = "ID", description = "The case, as `perfchecker judge` names it.")
    List<String> cases = new ArrayList<>();

    @Mixin
    ExpressionOptions code = new ExpressionOptions();

    @Option(
            names = "--metric",
            paramLabel = "NAME",
            converter = OptionValues.MetricName.class,
            description = "time (the default), memory or allocations. Names such as julia.alloc.bytes work too.")
    Metric metric = Metric.TIME;

    @Mixin
    MeasuringOptions measuring = new MeasuringOptions();

    @Option(names = "--json", description = "Print the result as JSON.")
    boolean json;

    @Mixin
    JobOptions jobOptions = new JobOptions();

    BisectCommand(Context context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        BisectRequest request = request();
        Bisection bisection =
                context.runJob(jobOptions, job -> context.useCases().bisect().bisect(request, job));
        Output output = context.output();
        output.result(json ? BisectionJson.write(bisection) : new BisectionText(bisection, output.terminal()).render());
        context.cancellation().throwIfRequested();
        return bisection.culprits().isEmpty() ? ExitCode.INCONCLUSIVE : ExitCode.SUCCESS;
    }

    private BisectRequest request() {
        Expression expression = code.expression();
        if (cases.size() != (expression == null ? 1 : 0)) {
            throw new UserError("Name one thing to measure: a case with --case=ID, or code with --expr=CODE.");
        }
        Path folder = root.packageFolder(context);
        String caseId = expression == null ? cases.getFirst() : "";
        return new BisectRequest(folder, good, bad, caseId, expression, metric, measuring.forPackage(folder, context));
    }
}
