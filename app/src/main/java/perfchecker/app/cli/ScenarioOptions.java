package perfchecker.app.cli;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import perfchecker.core.UserError;
import perfchecker.core.cases.CaseId;
import perfchecker.core.cases.Catalog;
import perfchecker.core.cases.Scenario;
import perfchecker.core.cases.Selection;
import perfchecker.core.catalog.CatalogReader;
import perfchecker.core.catalog.SelectionFile;
import perfchecker.core.diagnosis.Analyzer;
import perfchecker.core.usecase.Investigations;
import perfchecker.core.usecase.Suites;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/// Which scenarios to diagnose or investigate, with which tools.
final class ScenarioOptions {
    @Spec(Spec.Target.MIXEE)
    @Nullable
    CommandSpec command;

    @Option(names = "--catalog", paramLabel = "FILE", description = "Default: perf/scenarios.toml.")
    @Nullable
    Path catalog;

    @Option(names = "--case", paramLabel = "ID", description = "Only this scenario. May be repeated.")
    List<String> cases = new ArrayList<>();

    @Option(names = "--selection", paramLabel = "FILE", description = "A JSON list of {id, implementation}, in order.")
    @Nullable
    Path selection;

    @Option(
            names = "--tools",
            paramLabel = "NAME",
            split = ",",
            description = {
                "Of inference, latency, gc, locks, memory and heap, which are built in, and jet, alloccheck, aqua and snoopcompile.",
                "Default: inference, latency and the installed packages."
            })
    List<String> tools = new ArrayList<>();

    @Option(
            names = "--project",
            paramLabel = "DIR",
            description = "A Julia project to run in as it is. Default: one composed for the package.")
    @Nullable
    Path project;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            converter = OptionValues.Seconds.class,
            description = "For each scenario and tool. Default: 120.")
    Duration timeout = Investigations.Scope.USUAL_TIMEOUT;

    @Option(
            names = "--threads",
            paramLabel = "N",
            converter = OptionValues.Count.class,
            description = "Julia threads. Default: 1.")
    int threads = 1;

    @Option(
            names = "--engine",
            paramLabel = "NAME",
            description = "auto, or builtin to work here even if perf declares PerfChecker.jl.")
    @Nullable
    String engine;

    List<Analyzer> analyzers() {
        return tools.stream().map(Analyzer::named).distinct().toList();
    }

    Investigations.Scope scope(Context context, SavedReportOptions output) {
        Path file = Objects.requireNonNullElseGet(
                catalog, () -> output.root(context).resolve(Catalog.USUAL_PATH));
        return new Investigations.Scope(
                file, selected(CatalogReader.read(file)), project, threads, timeout, output.reports);
    }

    private List<CaseId> selected(Catalog declared) {
        List<Scenario> scenarios = selection == null ? declared.scenarios() : SelectionFile.read(selection, declared);
        if (scenarios.isEmpty() && selection != null) {
            throw new UserError(selection + " selects no scenario.");
        }
        Set<CaseId> named = new Selection(cases)
                .apply(scenarios.stream()
                        .map(scenario -> Selection.Choice.of(scenario.id()))
                        .toList());
        return scenarios.stream().map(Scenario::id).filter(named::contains).toList();
    }

    /// The exit code of the PerfChecker.jl that the package declares, which has then run the command.
    ///
    /// @param ownOptions those of the command that PerfChecker.jl lacks
    Optional<Integer> delegated(Context context, JobOptions jobOptions, List<String> ownOptions) {
        var suite = new SuiteOptions();
        suite.engine = engine;
        Suites suites = context.useCases().suites();
        return suites.controller(suite.request(context)).map(controller -> {
            List<String> arguments = arguments(ownOptions);
            context.output().remark("The engine is " + controller.describe() + ".");
            return context.runJob(
                    jobOptions,
                    job -> suites.delegate(
                            controller,
                            context.workingDirectory(),
                            arguments,
                            line -> context.output().result(line + "\n"),
                            job));
        });
    }

    private List<String> arguments(List<String> ownOptions) {
        CommandSpec spec = requireNonNull(command);
        var arguments = new ArrayList<>(List.of(spec.name()));
        CommandLine.ParseResult parsed = spec.commandLine().getParseResult();
        parsed.matchedPositionals().forEach(root -> arguments.addAll(root.originalStringValues()));
        for (var option : parsed.matchedOptionsSet()) {
            String name = option.longestName();
            if (name.equals("--case") || ownOptions.contains(name)) {
                throw new UserError("PerfChecker.jl has no " + name + ". Leave it out, or add --engine=builtin.");
            }
            if (!List.of("--engine", "--verbose", "--allow-downloads").contains(name)) {
                arguments.add(name + "="
                        + (name.equals("--tools")
                                ? String.join(",", tools)
                                : option.stringValues().getLast()));
            }
        }
        return arguments;
    }
}
