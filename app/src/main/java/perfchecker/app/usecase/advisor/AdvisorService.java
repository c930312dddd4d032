package perfchecker.app.usecase.advisor;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import perfchecker.app.usecase.Toolbox;
import perfchecker.core.AtomicFiles;
import perfchecker.core.UserError;
import perfchecker.core.advisor.AdvisorConfig;
import perfchecker.core.advisor.AdvisorFile;
import perfchecker.core.advisor.Connection;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import perfchecker.core.usecase.Advisor;
import perfchecker.mcp.provider.Host;
import perfchecker.mcp.provider.Providers;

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
            throw new UserError("Cannot remove " + file() + ": " + e, e);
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
        return new SupervisedHost(tools.supervisor(), tools.folders().cache().resolve("advisor"), keyVariables);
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
    public List<Shelf> evidence(Path root) {
        return new Shelves(tools.useCases().get(), root).newest();
    }
}
