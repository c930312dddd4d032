package perfchecker.advisor;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.app.Wiring;
import perfchecker.core.advisor.AdvisorFile;
import perfchecker.core.advisor.McpRevision;
import perfchecker.core.json.Json;
import perfchecker.core.judge.MeasureOptions;
import perfchecker.core.settings.FolderSettings;
import perfchecker.core.settings.Settings;
import perfchecker.core.settings.UserFolders;
import perfchecker.core.usecase.UseCases;
import perfchecker.window.WindowDriver;

/// The Advisor screen with the real use cases and real servers. It needs no Julia.
class AdvisorWindowTest {
    private static final Duration SERVER_START = Duration.ofMinutes(1);

    @TempDir
    Path folder;

    private Path root;
    private UserFolders folders;
    private UseCases useCases;
    private ScriptedServer server;

    @BeforeEach
    void createPackage() {

        folders = UserFolders.under(folder.resolve("home"));
        useCases = Wiring.useCases(folders);
        root = useCases.demo().create().root();
        useCases.settings()
                .update(all -> new Settings(
                        null, all.cacheLimitBytes(), Map.of(root, new FolderSettings(true, MeasureOptions.DEFAULTS))));
        server = new ScriptedServer(folder.resolve("server"));
    }

    private WindowDriver openAdvisor() throws TimeoutException {
        var window = new WindowDriver(useCases, folders);
        window.start(root, null);
        window.click("Advisor");
        return window;
    }

    @Test
    void aServerRunsOnlyWhileItIsLookedAtOrConnected() throws TimeoutException {
        useCases.advisor()
                .save(AdvisorFile.parse(server.document(McpRevision.STATELESS).put("mcp_tool", "saved")));
        try (WindowDriver window = openAdvisor()) {
            window.click("Choose a provider");
            window.awaitText("saved");
            assertThat(server.processes()).isEmpty();

            window.click("Discover");
            window.awaitText("offers 2 tools. None was called.", SERVER_START);
            window.awaitText("\"required\"");
            assertThat(server.processes()).hasSize(1);
            window.click("Chat");
            window.await("the server's end", () -> server.processes().isEmpty());

            server.connectIn(window);
            assertThat(server.calls()).isEmpty();
            window.fill("#chat-message", "Why is it slow?");
            window.click("Send");
            window.awaitText("Unverified");

            server.fails(ScriptedServer.Fault.HANGS);
            window.fill("#chat-message", "And then?");
            window.click("Send");
            window.await("the second call", () -> server.calls().size() == 2);
            window.awaitText("may not stop an agent on another computer");
            window.click("Cancel");
            window.awaitText("Not connected");
            assertThat(server.processes()).isEmpty();
            assertThat(window.shownText()).contains("And then?");
            assertThat(Json.text(server.calls().getLast(), "prompt"))
                    .contains("Reuse the buffer.")
                    .doesNotContain(root.toString());

            server.connectIn(window);
        }
        assertThat(server.processes()).isEmpty();
        assertThat(useCases.advisor().saved().orElseThrow().adviceTool().name()).isEqualTo("saved");
    }
}
