package perfchecker.advisor;

import static org.assertj.core.api.Assertions.assertThat;
import static perfchecker.advisor.Requests.assertFails;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.app.Wiring;
import perfchecker.core.AtomicFiles;
import perfchecker.core.Job;
import perfchecker.core.TextFiles;
import perfchecker.core.advisor.ChangeRequest;
import perfchecker.core.advisor.Ending;
import perfchecker.core.advisor.Narrative;
import perfchecker.core.advisor.Prompt;
import perfchecker.core.json.Json;
import perfchecker.core.settings.UserFolders;
import perfchecker.core.usecase.Advisor;

/// The connector, with a shell script in the place of Codex, and its checks with the real executable.
@EnabledOnOs({OS.LINUX, OS.MAC})
class CodexTest {
    private static final String CHECKS = """
            case "$*" in
                --version) echo codex-cli 1.0; exit;;
                --help) echo --no-daemon; exit;;
                "exec --help")
                    echo --ephemeral --sandbox --output-last-message --json --skip-git-repo-check
                    echo --ignore-user-config --ignore-rules; exit;;
                "login status") exit;;
            esac
            for word; do [ "$before" = --output-last-message ] && answer=$word; before=$word; done
            """;

    @TempDir
    Path folder;

    private Advisor advisor;
    private Path root;

    @BeforeEach
    void createPackage() throws IOException {
        advisor = Wiring.useCases(UserFolders.under(folder.resolve("home"))).advisor();
        root = Files.createDirectories(folder.resolve("package/.git")).getParent();
    }

    private Prompt chatWith(String script) {
        Path executable = folder.resolve("codex");
        AtomicFiles.writeString(executable, "#!/bin/sh\n" + script);
        assertThat(executable.toFile().setExecutable(true)).isTrue();
        return Requests.chat(Json.object().put("protocol", "codex").put("command", executable.toString()));
    }

    private Narrative ask(Prompt prompt) {
        return advisor.ask(prompt, root, Job.unattended());
    }

    @Test
    void advisesReadOnlyAwayFromTheSourceAndEditsOnlyACheckout() throws IOException {
        Prompt chat = chatWith(CHECKS + "{ echo \"$*\"; cat; } > \"$answer\"");
        assertThat(ask(chat).requireReply().text())
                .contains("--sandbox read-only", "approval_policy=\"never\"")
                .endsWith(chat.asOneText())
                .doesNotContain(root.toString());

        var change = new ChangeRequest(List.of(), List.of(), "Fix it");
        Path checkout = Files.createDirectories(folder.resolve("perfchecker-implementation-1/checkout/.git"))
                .getParent();
        assertThat(ask(change.toPrompt(chat.config(), checkout, ""))
                        .requireReply()
                        .text())
                .contains("--sandbox workspace-write -C " + checkout);
        assertFails(Ending.ERROR, "only a checkout", ask(change.toPrompt(chat.config(), root, "")));

        Files.createDirectory(root.resolve(".codex"));
        assertFails(Ending.ERROR, ".codex could change", ask(chat));
    }

    @Test
    void namesWhatIsWrong() {
        assertFails(Ending.ERROR, "is not the Codex CLI", ask(chatWith("echo other 1.0")));
        assertFails(Ending.ERROR, "lacks --ignore-rules", ask(chatWith(CHECKS.replace("--ignore-rules", ""))));
        assertFails(Ending.ERROR, "No quota", ask(chatWith(CHECKS + "echo No quota >&2; exit 3")));
        assertFails(Ending.ERROR, "without an answer", ask(chatWith(CHECKS)));
        assertFails(Ending.ERROR, "64,000 bytes", ask(chatWith(CHECKS + "yes | head -c 64001 > \"$answer\"")));
        assertFails(Ending.ERROR, "2,000,000 bytes", ask(chatWith(CHECKS + "yes")));
    }

    @Test
    void aCancelEndsItsDescendants() {
        Path pid = folder.resolve("codex.pid");
        Prompt chat = chatWith(CHECKS + "sleep 600 & echo $! > \"$0.new\"; mv \"$0.new\" \"$0.pid\"; wait");

        Narrative narrative = advisor.ask(chat, root, Requests.cancelledWhen(() -> Files.exists(pid)));

        assertThat(narrative.ending()).isEqualTo(Ending.CANCELLED);
        assertThat(ProcessHandle.of(Long.parseLong(TextFiles.read(pid).strip()))
                        .flatMap(left -> left.info().command()))
                .isEmpty();
    }

    /// The sign-in is the last check, so that message tells that the others passed.
    @Test
    void theRealExecutablePassesTheChecksUntilItsSignIn() throws IOException {
        assertFails(Ending.UNAVAILABLE, "is not signed in", ask(chatWith("exec " + realCodex() + " \"$@\"")));
    }

    /// Codex rejects a wrong argument before it comes to `--help`, which keeps it from asking a model.
    @Test
    void theRealExecutableTakesTheArgumentsOfARequest() throws IOException {
        String parse = CHECKS + realCodex() + " \"$@\" %s --help > \"$answer\"";
        assertThat(ask(chatWith(parse.formatted(""))).requireReply().text()).contains("Usage: codex exec");
        assertFails(Ending.ERROR, "--no-such-option", ask(chatWith(parse.formatted("--no-such-option"))));
    }

    /// With an empty home, so that nobody's sign-in is read or used.
    private String realCodex() throws IOException {
        return "env -i PATH=\"$PATH\" HOME='%1$s' CODEX_HOME='%1$s' '%2$s'"
                .formatted(
                        Files.createDirectories(folder.resolve("codex-home")),
                        NpmPackages.folder().resolve(".bin/codex"));
    }
}
