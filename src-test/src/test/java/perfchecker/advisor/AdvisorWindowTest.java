package perfchecker.advisor;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.TimeoutException;
import javafx.scene.input.KeyCode;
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

    @Test
    void sendsWhatItShowsKeepsTheDraftOnFailureAndLoadsNothingForAReply() throws Exception {
        try (var web = new ScriptedWeb()) {
            useCases.advisor().save(AdvisorFile.parse(web.document("chat_completions")));
            try (WindowDriver window = openAdvisor()) {
                window.fill("#chat-message", "Why is it slow?");
                window.click("What is sent");
                window.awaitText("── user ──");
                String preview = window.shownText();
                window.click("Close");
                assertThat(web.received).isEmpty();

                web.answers(200, "<html>");
                window.click("Send");
                window.awaitText("The answer of");
                assertThat(window.shownText()).contains("Why is it slow?");
                assertThat(web.received.getFirst().body().path("messages"))
                        .hasSize(2)
                        .allSatisfy(message -> assertThat(preview).contains(Json.text(message, "content")));

                web.completes("![plot](%1$s)\n\n<img src='%1$s'>\n\n```julia\nf(x) = 2x\n```"
                        .formatted(web.address("/image")));
                window.click("#chat-message");
                window.robot.push(KeyCode.SHIFT, KeyCode.ENTER).push(KeyCode.ENTER);
                window.awaitText("f(x) = 2x");
                assertThat(web.received
                                .getLast()
                                .body()
                                .at("/messages/1/content")
                                .stringValue())
                        .contains("slow?\\n");
                assertThat(window.shownText()).contains("Unverified", "<img src=");
            }
            assertThat(web.received).extracting(ScriptedWeb.Received::method).containsExactly("POST", "POST");
        }
    }

    @Test
    void aFailedCleanupKeepsTheCheckoutAndBlocksUntilARetrySucceeds() throws Exception {
        var agent = new StubbornAgent();
        useCases = agent.in(useCases);
        try (WindowDriver window = openAdvisor()) {
            server.connectIn(window);
            window.fill("#chat-message", "Make it faster.");
            window.click("#chat-implement");
            window.click("Save a checkpoint and start");
            window.awaitText("1 file, not applied", SERVER_START);
            window.awaitText("Retry disconnect");
            assertThat(window.robot.lookup("#review-discard").query().isDisabled())
                    .isTrue();
            assertThat(window.robot.lookup("#review-retry").query().isDisabled())
                    .isTrue();
            window.click("Connection");
            assertThat(window.robot.lookup("Connect").query().isDisabled()).isTrue();
            assertThat(agent.edited).exists();

            agent.ends = true;
            window.click("Retry disconnect");
            window.await(
                    "the end of the block",
                    () -> !window.robot.lookup("Connect").query().isDisabled());
            window.click("Implementation");
            window.click("#review-discard");
            window.click("Remove it");
            window.awaitText("No proposal to review");
        }
        assertThat(agent.edited).doesNotExist();
    }
}
