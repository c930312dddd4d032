package perfchecker.app.cli;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import perfchecker.core.advice.Advice;
import perfchecker.core.advisor.AdviceExhibits;
import perfchecker.core.advisor.Exhibit;
import perfchecker.core.advisor.Prompt;
import perfchecker.core.json.Json;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

@Command(
        sortOptions = false,
        description = "Have a model explain saved advice. Its reply is unverified, and changes no verdict.",
        footer = AdvisorOptions.EXIT_CODES
                + "%nExample:%n  perfchecker narrate --source=advice.json --advisor-config=advisor.json")
final class NarrateCommand implements Callable<Integer> {
    private final Context context;

    @Option(names = "--source", required = true, paramLabel = "FILE", description = "A report of `advise`.")
    @Nullable
    Path source;

    @Mixin
    AdvisorOptions advisor = new AdvisorOptions();

    @Mixin
    SavedReportOptions reports = new SavedReportOptions();

    NarrateCommand(Context context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        JsonNode advice = Json.read(requireNonNull(source));
        List<Exhibit> evidence = AdviceExhibits.of(Advice.read(advice, source.toString()));
        return AdvisorOptions.ask(
                context, reports, Prompt.toNarrate(advisor.config(context), evidence, Map.of()), advice);
    }
}
