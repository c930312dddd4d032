package perfchecker.app.cli;

import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import perfchecker.core.investigation.ToolCatalog;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(sortOptions = false, description = "List performance tools, and which of them are installed.", footer = """

        Examples:
          perfchecker tools --search=dispatch
          perfchecker tools --category=memory""")
final class ToolsCommand implements Callable<Integer> {
    private final Context context;

    @Option(names = "--category", paramLabel = "NAME", description = "Such as cpu, memory, inference or latency.")
    @Nullable
    String category;

    @Option(names = "--search", paramLabel = "WORDS", description = "Only the entries that hold all these words.")
    String words = "";

    @Mixin
    SavedReportOptions reports = new SavedReportOptions();

    ToolsCommand(Context context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        reports.check("tools");
        ToolCatalog all = context.useCases().investigations().tools(reports.root(context));
        reports.deliver((category == null ? all : all.inCategory(category)).matching(words), context.output());
        return ExitCode.SUCCESS;
    }
}
