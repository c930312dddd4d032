package perfchecker.app.cli;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perfchecker.core.AtomicFiles;
import perfchecker.core.UserError;
import perfchecker.core.items.Discovery;
import perfchecker.core.items.ItemFilter;
import perfchecker.core.items.ItemRun;
import perfchecker.core.items.Problem;
import perfchecker.core.items.TestItem;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.judge.MeasureOptions;
import perfchecker.core.settings.SuiteSettings;
import perfchecker.core.source.PackageFolder;
import perfchecker.core.store.ResultFolders;
import perfchecker.core.suite.Profile;
import perfchecker.core.suite.Suite;
import perfchecker.core.usecase.Suites;
import perfchecker.core.usecase.TestItems;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

@Command(
        customSynopsis = "perfchecker testitems [--list] [OPTIONS]",
        sortOptions = false,
        description = {
            "List the package's @testitem blocks, or run and time them.",
            "Each sample gets a fresh process. No budget is compared: to tell whether items got slower, use judge --items."
        },
        footer = """

                Exit codes: 0 every item is correct, 1 one failed, was skipped or asserted nothing, 2 an error, 130 cancelled.

                Examples:
                  perfchecker testitems --list
                  perfchecker testitems --tags=fast,core --exclude-tags=network
                  perfchecker testitems --item-id='sums a vector' --samples=5 --reports=out""")
final class TestItemsCommand implements Callable<Integer> {
    private static final String REPORT = "testitems.json";

    private final Context context;

    @Mixin
    RootOption root = new RootOption();

    @Option(names = "--list", description = "Only list the items. None of the package's code runs.")
    boolean list;

    @Option(names = "--tags", paramLabel = "A,B", description = "Only items with one of these tags.")
    String tags = "";

    @Option(names = "--exclude-tags", paramLabel = "A,B", description = "No item with one of these tags.")
    String excludedTags = "";

    @Option(
            names = "--item-id",
            paramLabel = "ID",
            description = "Only this item, by its id or its name. May be repeated.")
    List<String> ids = new ArrayList<>();

    @Option(
            names = "--samples",
            paramLabel = "N",
            converter = OptionValues.Count.class,
            description = "Processes for each item. Default: 1.")
    int samples = 1;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            converter = OptionValues.Seconds.class,
            description = "For each sample. Default: 120.")
    Duration timeout = MeasureOptions.DEFAULTS.timeout();

    @Option(
            names = "--threads",
            paramLabel = "N",
            converter = OptionValues.Count.class,
            description = "Julia threads in each process. Default: 1.")
    int threads = 1;

    @Option(
            names = "--project",
            paramLabel = "DIR",
            description = "A Julia project with further packages that the items use.")
    @Nullable
    Path project;

    @Option(
            names = "--reports",
            paramLabel = "DIR",
            description = "Also save the run as " + REPORT + " in this folder.")
    @Nullable
    Path reports;

    @Option(
            names = "--output",
            paramLabel = "FILE",
            description = "Write the JSON to this new file instead of printing it.")
    @Nullable
    Path outputFile;

    @Option(
            names = "--engine",
            paramLabel = "NAME",
            description = "auto, or builtin to measure here even if perf declares PerfChecker.jl.")
    @Nullable
    String engine;

    @Mixin
    JobOptions jobOptions = new JobOptions();

    TestItemsCommand(Context context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        Path folder = PackageFolder.realFolder(root.folder(context));
        var filter = new ItemFilter(tagsOf(tags), tagsOf(excludedTags), List.copyOf(ids));
        Stream.ofNullable(outputFile).forEach(TestItemsCommand::requireNew);
        if (list) {
            return list(folder, filter);
        }
        Stream.ofNullable(reports).map(place -> place.resolve(REPORT)).forEach(TestItemsCommand::requireNew);
        if (project != null && PackageFolder.projectFile(project).isEmpty()) {
            throw new UserError("--project must name a folder with a Project.toml, and " + project + " is none.");
        }
        var request = new TestItems.Request(folder, filter, samples, timeout, threads, project);
        return controller(folder).map(declared -> delegate(declared, request)).orElseGet(() -> run(request));
    }

    /// People write tags with or without Julia's colon.
    private static List<String> tagsOf(String text) {
        return Stream.of(text.split(",", -1))
                .map(tag -> tag.strip().replaceFirst("^:", ""))
                .filter(tag -> !tag.isEmpty())
                .toList();
    }

    private static void requireNew(Path file) {
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            throw new UserError(file + " exists already. Choose another place, or remove it first.");
        }
        ResultFolders.requireWritable(file.resolveSibling(""));
    }

    private int list(Path folder, ItemFilter filter) {
        Discovery discovery = context.runJob(
                        jobOptions, job -> context.useCases().testItems().list(folder, job))
                .requireWellFormed();
        List<TestItem> items = filter.apply(discovery.items());
        emit(discovery.toJson(folder, items));
        if (items.isEmpty()) {
            context.output().remark(ItemFilter.whyNone(discovery));
        } else {
            warn(discovery.problems());
        }
        return ExitCode.SUCCESS;
    }

    private int run(TestItems.Request request) {
        ItemRun run =
                context.runJob(jobOptions, job -> context.useCases().testItems().run(request, job));
        ObjectNode document = run.toJson();
        emit(document);
        warn(run.problems());
        context.output().remark(ItemRunText.of(run, context.output().terminal()));
        if (reports != null) {
            CanonicalJson.save(reports.resolve(REPORT), document);
        }
        context.cancellation().throwIfRequested();
        return run.passed() ? ExitCode.SUCCESS : ExitCode.NEGATIVE;
    }

    private void emit(JsonNode document) {
        String text = CanonicalJson.indented(document) + "\n";
        if (outputFile == null) {
            context.output().result(text);
        } else {
            AtomicFiles.writeString(outputFile, text);
        }
    }

    private void warn(List<Problem> problems) {
        problems.forEach(problem -> context.output().remark("Warning: " + problem.describe()));
    }

    private Optional<Suites.Controller> controller(Path folder) {
        SuiteSettings settings = SuiteSettings.of(folder);
        var request = new Suites.Request(
                folder,
                folder.resolve(Suite.USUAL_PATH),
                Suite.USUAL_FACTORY,
                Profile.CI,
                List.of(),
                List.of(),
                settings.controller(),
                engine == null ? settings.builtin() : SuiteSettings.isBuiltin(engine));
        return context.useCases().suites().controller(request);
    }

    private int delegate(Suites.Controller controller, TestItems.Request request) {
        var arguments = new ArrayList<>(List.of(
                "testitems",
                "--root=" + request.root(),
                "--samples=" + samples,
                "--threads=" + threads,
                "--timeout=" + Math.ceilDiv(timeout.toMillis(), 1000)));
        ids.forEach(id -> arguments.add("--item-id=" + id));
        Stream.of(
                        "--tags=" + String.join(",", request.filter().tags()),
                        "--exclude-tags=" + String.join(",", request.filter().excludedTags()),
                        "--project=" + Objects.toString(project, ""),
                        "--reports=" + Objects.toString(reports, ""),
                        "--output=" + Objects.toString(outputFile, ""))
                .filter(option -> !option.endsWith("="))
                .forEach(arguments::add);
        Output output = context.output();
        output.remark("The engine is " + controller.describe() + ".");
        return context.runJob(
                jobOptions,
                job -> context.useCases()
                        .suites()
                        .delegate(
                                controller,
                                context.workingDirectory(),
                                arguments,
                                line -> output.result(line + "\n"),
                                job));
    }
}
