package perfchecker.app.cli;

import java.util.concurrent.Callable;
import perfchecker.core.judge.JudgeRequest;
import perfchecker.core.judge.SavedJudgement;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        description = {
            "Compare two versions of an example package.",
            "The package is created in the cache folder, with a Git history in which one function gets slower."
                    + " The result opens in the window; without a display it is printed."
        },
        footer = "%nExample:%n  perfchecker demo")
final class DemoCommand implements Callable<Integer> {
    private final Context context;

    @Mixin
    JobOptions jobOptions = new JobOptions();

    DemoCommand(Context context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        JudgeRequest request = context.useCases().demo().create();
        if (context.desktop().hasDisplay()) {
            context.desktop().open(request.root(), null, request);
            return ExitCode.SUCCESS;
        }
        SavedJudgement saved =
                context.runJob(jobOptions, job -> context.useCases().judge().judge(request, job));
        var view = new JudgementView(context, false);
        view.show(saved, BisectHint.of(saved.judgement(), request, context));
        // The slowdown is planted, so finding it is success.
        return saved.judgement().cancelled() ? ExitCode.CANCELLED : ExitCode.SUCCESS;
    }
}
