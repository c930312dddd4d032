package perfchecker.app.cli;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import perfchecker.core.UserError;
import perfchecker.core.campaign.Campaign;
import perfchecker.core.campaign.RuntimeRun;
import perfchecker.core.json.Json;
import perfchecker.core.judge.MeasureOptions;
import perfchecker.core.suite.Profile;
import perfchecker.core.suite.Suite;
import perfchecker.core.usecase.Campaigns;
import perfchecker.core.usecase.Suites;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        customSynopsis = "perfchecker julia-campaign [--baseline=JULIA] [--candidate=JULIA]... [OPTIONS]",
        sortOptions = false,
        description = {
            "Run a suite under several Julias, and compare them.",
            "Each candidate is judged against the baseline in pairs of processes, and what got worse is profiled. A JULIA is an installed juliaup channel or a path."
        },
        footer = """

                Exit codes: 0 PASS, 1 FAIL, 2 an error, 130 cancelled.

                Examples:
                  perfchecker julia-campaign --baseline=lts --candidate=release --profile=quick
                  perfchecker julia-campaign --candidate=~/julia/usr/bin/julia --resume""")
final class JuliaCampaignCommand implements Callable<Integer> {
    private static final List<String> OF_PAIRS = List.of("--tolerance", "--budget-seconds");
    private static final List<String> NOT_PASSED_ON = List.of("--suite", "--engine", "--allow-downloads", "--verbose");

    private final Context context;

    @Spec
    @Nullable
    CommandSpec spec;

    @Option(names = "--baseline", paramLabel = "JULIA", description = "Default: the Julia in use.")
    String baseline = "";

    @Option(names = "--candidate", paramLabel = "JULIA", description = "May be repeated. Default: the Julia in use.")
    List<String> candidates = new ArrayList<>();

    @Option(names = "--suite", paramLabel = "FILE", description = "Default: perf/suite.jl.")
    @Nullable
    Path suite;

    @Option(names = "--factory", paramLabel = "NAME", description = "Default: build_suite.")
    String factory = Suite.USUAL_FACTORY;

    @Option(names = "--profile", paramLabel = "NAME", description = "quick, ci (the default), historical or release.")
    String profile = Profile.CI.key();

    @Option(names = "--reports", paramLabel = "DIR", description = "Default: " + Campaign.USUAL_FOLDER + ".")
    @Nullable
    Path reports;

    @Option(names = "--resume", description = "Keep what was measured there, if no input has changed since.")
    boolean resume;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            converter = OptionValues.Seconds.class,
            description = "For the suite under one Julia. Default: 3600.")
    Duration timeout = Duration.ofHours(1);

    @Option(
            names = "--tolerance",
            paramLabel = "CHANGE",
            converter = OptionValues.Tolerance.class,
            description = "The change that counts in pairs. Default: 5%%.")
    double tolerance = MeasureOptions.DEFAULTS.tolerance();

    @Option(
            names = "--budget-seconds",
            paramLabel = "N",
            converter = OptionValues.Seconds.class,
            description = "Start no more pairs for a target after this long.")
    @Nullable
    Duration budget;

    @Mixin
    LimitOptions limits = new LimitOptions();

    @Option(
            names = "--engine",
            paramLabel = "NAME",
            description = "auto, or builtin to measure here even if perf declares PerfChecker.jl.")
    @Nullable
    String engine;

    @Mixin
    ProgressOption progress = new ProgressOption();

    @Mixin
    JobOptions jobOptions = new JobOptions();

    JuliaCampaignCommand(Context context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        var chosen = new SuiteOptions();
        chosen.suite = suite;
        chosen.factory = factory;
        chosen.profile = profile;
        chosen.engine = engine;
        Suites.Request request = chosen.request(context);
        return context.useCases()
                .suites()
                .controller(request)
                .map(controller -> delegate(controller, request))
                .orElseGet(() -> measure(request));
    }

    private int measure(Suites.Request chosen) {
        Path folder = Objects.requireNonNullElse(reports, chosen.root().resolve(Campaign.USUAL_FOLDER));
        var request = new Campaigns.Request(
                chosen,
                baseline,
                candidates.isEmpty() ? List.of("") : candidates,
                folder,
                limits.limits(1),
                new MeasureOptions(tolerance, budget, MeasureOptions.DEFAULTS.timeout(), 1, null, null),
                timeout,
                resume);
        Output output = context.output();
        Campaign campaign = context.runJob(
                jobOptions,
                job -> context.useCases().instruments().campaigns().run(request, progress.applyTo(job, output)));
        campaign.warnings().forEach(output::error);
        for (RuntimeRun run : campaign.runs()) {
            output.remark(run.title() + ": " + Json.key(run.ending()) + (run.reused() ? ", reused" : "")
                    + (". " + run.cause()).stripTrailing());
        }
        campaign.comparisons()
                .forEach(one -> output.remark(
                        one.candidate().title() + " against the baseline: " + one.status() + ". " + one.reason()));
        output.remark("Reports: " + context.display(folder));
        output.verdict(campaign.passed() ? "pass" : "fail");
        return campaign.passed() ? ExitCode.SUCCESS : ExitCode.NEGATIVE;
    }

    private int delegate(Suites.Controller controller, Suites.Request request) {
        var arguments = new ArrayList<>(List.of("julia-campaign", "--suite=" + request.suite()));
        for (OptionSpec option :
                requireNonNull(spec).commandLine().getParseResult().matchedOptionsSet()) {
            String name = option.longestName();
            if (OF_PAIRS.contains(name)) {
                throw new UserError("PerfChecker.jl has no " + name + ". Leave it out, or add --engine=builtin.");
            } else if (!NOT_PASSED_ON.contains(name)) {
                option.originalStringValues()
                        .forEach(value -> arguments.add(value.isEmpty() ? name : name + "=" + value));
            }
        }
        Output output = context.output();
        output.remark("The engine is " + controller.describe() + ".");
        return context.runJob(
                jobOptions,
                job -> context.useCases()
                        .suites()
                        .delegate(controller, request.root(), arguments, line -> output.result(line + "\n"), job));
    }
}
