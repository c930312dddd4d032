package perfchecker.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import perfchecker.core.judge.Outcome;
import perfchecker.core.judge.SavedJudgement;
import perfchecker.core.store.JudgementStore;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        customSynopsis = "perfchecker merge DIR... [OPTIONS]",
        sortOptions = false,
        description = {
            "Combine the shards of a judgement into one.",
            "Refuses shards that are missing, repeated or from different runs. Needs neither Julia nor a checkout."
        },
        footer = """

                Exit codes: those of `perfchecker judge`, for the whole run.

                Example:
                  perfchecker judge main --shard=1/2 --reports=shards/1
                  perfchecker judge main --shard=2/2 --reports=shards/2
                  perfchecker merge shards/* --reports=report""")
final class MergeCommand implements Callable<Integer> {
    private final Context context;

    @Parameters(arity = "1..*", paramLabel = "DIR", description = "The report folder of each shard.")
    List<Path> shards = new ArrayList<>();

    @Mixin
    ReportOptions reporting = new ReportOptions();

    @Mixin
    RootOption root = new RootOption();

    MergeCommand(Context context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        SavedJudgement merged = new JudgementStore().merge(root.folder(context), reporting.folder, shards);
        new JudgementView(context, reporting.json).show(merged, "");
        return Outcome.of(merged.judgement()).exitCode();
    }
}
