package perfchecker.app.usecase.advisor;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import perfchecker.app.usecase.Toolbox;
import perfchecker.core.AtomicFiles;
import perfchecker.core.FileProblems;
import perfchecker.core.Job;
import perfchecker.core.UserError;
import perfchecker.core.advisor.AdvisorConfig;
import perfchecker.core.advisor.AdvisorFile;
import perfchecker.core.advisor.CleanupFailure;
import perfchecker.core.advisor.Connection;
import perfchecker.core.advisor.Deadline;
import perfchecker.core.advisor.Ending;
import perfchecker.core.advisor.Evaluation;
import perfchecker.core.advisor.EvaluationCase;
import perfchecker.core.advisor.SetupRequest;
import perfchecker.core.diagnosis.Analyzer;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import perfchecker.core.usecase.Advisor;
import perfchecker.mcp.provider.Host;
import perfchecker.mcp.provider.Ollama;
import perfchecker.mcp.provider.Providers;
import tools.jackson.databind.JsonNode;

/// Connects providers, and keeps the one that the user saved.
public final class AdvisorService implements Advisor {
    private final Toolbox tools;

    public AdvisorService(Toolbox tools) {
        this.tools = tools;
    }

    @Override
    public Optional<AdvisorConfig> saved() {
        return Optional.of(file()).filter(Files::exists).map(AdvisorFile::read);
    }

    @Override
    public void save(AdvisorConfig config) {
        AtomicFiles.writeString(
                file(), CanonicalJson.indented(config.requireAdviceTool().document()) + "\n");
    }

    @Override
    public void forget() {
        try {
            Files.deleteIfExists(file());
        } catch (IOException e) {
            throw FileProblems.error("Cannot remove " + file(), e);
        }
    }

    private Path file() {
        return tools.folders().settings().resolve("advisor.json");
    }

    @Override
    public Connection connect(AdvisorConfig config, Path root) {
        return new Connection(config, Providers.of(config, root, host(config)));
    }

    private Host host(AdvisorConfig config) {
        Supplier<List<String>> keyVariables = () -> List.of(config.endpoint().keyVariable(), savedKeyVariable());
        return new SupervisedHost(tools.supervisor(), cache(), keyVariables);
    }

    /// Read by itself, so that a fault elsewhere in the saved file does not let the key through.
    private String savedKeyVariable() {
        try {
            return Json.text(Json.read(file()), "api_key_env");
        } catch (UserError _) {
            return "";
        }
    }

    @Override
    public JsonNode setUp(SetupRequest request, Path root, Job job) {
        AdvisorConfig config = request.config();
        var ollama = new Ollama(config.endpoint(), host(config));
        try {
            return switch (request.action()) {
                case VALIDATE -> request.validated();
                case PROBE, MODELS -> probe(request, root, job);
                case PULL -> manage(request, ollama::pull, job);
                case DELETE -> manage(request, ollama::delete, job);
                case UNLOAD -> manage(request, ollama::unload, job);
            };
        } catch (CleanupFailure e) {
            throw e;
        } catch (UserError e) {
            return request.report(Ending.of(e), String.valueOf(e.getMessage()));
        }
    }

    private JsonNode probe(SetupRequest request, Path root, Job job) {
        try (Connection connection = connect(request.config(), root)) {
            return request.report(connection.discover(job));
        }
    }

    private static JsonNode manage(SetupRequest request, BiConsumer<String, Deadline> action, Job job) {
        String task = Json.key(request.action()) + " " + request.model();
        job.announce("Asking Ollama to " + task);
        action.accept(request.model(), new Deadline(request.config().timeout(), job.cancellation()::isRequested));
        return request.report(Ending.COMPLETE, "Ollama did " + task + ".");
    }

    @Override
    public Evaluation evaluate(EvaluationPlan plan, Path root, Job job) {
        Path file = Objects.requireNonNullElseGet(plan.cases(), () -> BuiltInCases.writeTo(cache().resolve("cases")));
        List<Analyzer> analyzers = plan.cases() == null ? BuiltInCases.ANALYZERS : List.of();
        return new Evaluator(tools.useCases().get(), plan.config(), root, analyzers)
                .evaluate(EvaluationCase.readAll(file), plan.budget(), job);
    }

    private Path cache() {
        return tools.folders().cache().resolve("advisor");
    }

    @Override
    public List<Shelf> evidence(Path root) {
        return new Shelves(tools.useCases().get(), root).newest();
    }
}
