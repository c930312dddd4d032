package perfchecker.app.cli;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import perfchecker.core.advisor.Ending;
import perfchecker.core.advisor.SetupRequest;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

@Command(
        sortOptions = false,
        description =
                "Check an advisor's configuration, list its models or tools, or manage Ollama's models. Sends no evidence.",
        footer = """

                Exit codes: 0 complete, 1 the provider failed, 2 an error, 130 cancelled.

                Example:
                  echo '{"config": {"protocol": "codex"}}' > probe.json
                  perfchecker advisor-setup --source=probe.json""")
final class AdvisorSetupCommand implements Callable<Integer> {
    private final Context context;

    @Option(
            names = "--source",
            required = true,
            paramLabel = "FILE",
            description =
                    "JSON with `config` and an `action`: probe (the default), models, validate, or with `model` and `confirmed`, pull, delete or unload.")
    @Nullable
    Path source;

    /// PerfChecker.jl asks from a Julia process, and needs a project for it.
    @Option(names = "--project", hidden = true)
    @Nullable
    Path project;

    AdvisorSetupCommand(Context context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        SetupRequest request = SetupRequest.read(Json.read(requireNonNull(source)));
        JsonNode report = context.runJob(
                new JobOptions(), job -> context.useCases().advisor().setUp(request, context.workingDirectory(), job));
        context.output().result(CanonicalJson.write(report) + "\n");
        return Json.text(report, "status").equals(Json.key(Ending.COMPLETE)) ? ExitCode.SUCCESS : ExitCode.NEGATIVE;
    }
}
