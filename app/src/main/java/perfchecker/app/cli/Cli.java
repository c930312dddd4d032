package perfchecker.app.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import perfchecker.core.UserError;
import perfchecker.core.settings.UserFolders;
import perfchecker.core.usecase.Desktop;
import perfchecker.core.usecase.ScenarioRunner;
import perfchecker.core.usecase.UseCases;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;

/// Runs one command line. The suppliers are called only by commands that need them.
public final class Cli {
    private final Context context;

    public Cli(
            Supplier<UseCases> useCases,
            Supplier<ScenarioRunner> runner,
            Desktop desktop,
            PrintWriter out,
            PrintWriter err) {
        this(new Context(
                useCases,
                runner,
                desktop,
                new Output(out, err, Terminal.current(), UserFolders.current().cache()),
                Path.of("").toAbsolutePath()));
    }

    Cli(Context context) {
        this.context = context;
    }

    /// Runs the command and returns its exit code. It throws nothing.
    public int run(String... args) {
        Output output = context.output();
        try {
            // Naming the command spares a double-click the reading of all the others' options.
            String[] words = args.length == 0 ? new String[] {"open"} : withHelpAsOption(args);
            int exitCode = commandLine(words).execute(words);
            if (output.out().checkError()) {
                throw new UserError("The result could not be written to standard output. Is the disk full?");
            }
            return exitCode;
        } catch (RuntimeException | Error e) {
            return output.reportFailure(e);
        } finally {
            output.flush();
        }
    }

    Context context() {
        return context;
    }

    /// `help judge` means `judge --help`.
    private static String[] withHelpAsOption(String[] args) {
        if (args.length == 0 || !args[0].equals("help")) {
            return args;
        }
        return Stream.concat(Stream.of(args).skip(1), Stream.of("--help")).toArray(String[]::new);
    }

    CommandLine commandLine(String[] args) {
        Output output = context.output();
        var line = new CommandLine(new MainCommand(context));
        Map<String, Supplier<Object>> commands = commands();
        if (args.length > 0 && commands.containsKey(args[0])) {
            // Reading the options of every command would delay each start.
            commands.keySet().removeIf(name -> !name.equals(args[0]));
        }
        commands.forEach((name, command) -> line.addSubcommand(name, command.get()));
        return line.registerConverter(Path.class, text -> OptionValues.path(text, context.workingDirectory()))
                .registerConverter(Boolean.class, OptionValues::flag)
                .registerConverter(boolean.class, OptionValues::flag)
                // Julia's macros and Git's name for HEAD begin with @.
                .setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true)
                .setUsageHelpLongOptionsMaxWidth(26)
                .setColorScheme(
                        CommandLine.Help.defaultColorScheme(output.terminal().colour() ? Ansi.ON : Ansi.OFF))
                .setOut(output.out())
                .setErr(output.err())
                .setParameterExceptionHandler((problem, _) -> output.reportMisuse(problem))
                .setExecutionExceptionHandler((failure, _, _) -> output.reportFailure(failure));
    }

    /// The name of every command.
    static List<String> commandNames(Context context) {
        return List.copyOf(new Cli(context).commands().keySet());
    }

    private Map<String, Supplier<Object>> commands() {
        var commands = new LinkedHashMap<String, Supplier<Object>>();
        commands.put("demo", () -> new DemoCommand(context));
        commands.put("open", () -> new OpenCommand(context));
        commands.put("judge", () -> new JudgeCommand(context));
        commands.put("bisect", () -> new BisectCommand(context));
        commands.put("profile", () -> new ProfileCommand(context));
        commands.put("doctor", () -> new DoctorCommand(context));
        commands.put("merge", () -> new MergeCommand(context));
        commands.put("init", () -> new InitCommand(context));
        commands.put("plan", () -> new PlanCommand(context));
        commands.put("preflight", () -> new PreflightCommand(context));
        commands.put("run", () -> new RunCommand(context));
        commands.put("compare", () -> new CompareCommand(context));
        commands.put("check", () -> new CheckCommand(context));
        commands.put("report", () -> new ReportCommand(context));
        commands.put("migrate", () -> new MigrateCommand(context));
        commands.put("verify", () -> new VerifyCommand(context));
        commands.put("testitems", () -> new TestItemsCommand(context));
        commands.put("discover", () -> new DiscoverCommand(context));
        commands.put("sync", () -> new SyncCommand(context));
        commands.put("diagnose", () -> new DiagnoseCommand(context));
        commands.put("advise", () -> new AdviseCommand(context));
        commands.put("investigate", () -> new InvestigateCommand(context));
        commands.put("tools", () -> new ToolsCommand(context));
        commands.put("narrate", () -> new NarrateCommand(context));
        commands.put("chat", () -> new ChatCommand(context));
        commands.put("implement", () -> new ImplementCommand(context));
        commands.put("advisor-setup", () -> new AdvisorSetupCommand(context));
        commands.put("evaluate-advisors", () -> new EvaluateAdvisorsCommand(context));
        commands.put("recover", () -> new RecoverCommand(context));
        commands.put("mcp", () -> new McpCommand(context));
        commands.put("notebook", () -> new NotebookCommand(context));
        commands.put("network", () -> new NetworkCommand(context));
        commands.put("julia-campaign", () -> new JuliaCampaignCommand(context));
        commands.put("provider", () -> new ProviderCommand(context));
        commands.put("live", () -> new LiveCommand(context));
        commands.put("machine", () -> new MachineCommand(context));
        commands.put("estimate", () -> new EstimateCommand(context));
        commands.put("capabilities", () -> new CapabilitiesCommand(context));
        commands.put("native-plan", () -> new NativePlanCommand(context));
        commands.put("completion", () -> new CompletionCommand(context));
        commands.put("version", () -> new VersionCommand(context));
        return commands;
    }
}
